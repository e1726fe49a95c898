"""The REST routes of a campaign's webhooks."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import user_of
from core.api.etags import IF_MATCH, documented_read, if_match, tagged
from core.api.paging import only_page, page_of
from integrations.webhooks.actions import add_webhook, remove_webhook, try_webhook
from integrations.webhooks.models import Format, Result
from integrations.webhooks.selectors import campaign_run_by, find_webhook, webhooks_of
from tables.api.actions import answer_of, documented, perform_request
from tables.log import entry_document
from tables.registry import Action
from tables.write import Done

TAGS = ["webhooks"]


class Webhook(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    maker = serializers.CharField(source="maker.name", allow_null=True, help_text="Null if their account is gone.")
    maker_id = serializers.CharField(allow_null=True)
    orphaned = serializers.BooleanField(help_text="Its maker is a GM no more, so it has stopped.")
    format = serializers.ChoiceField(Format.values)
    host = serializers.CharField(help_text="The rest of the URL is never shown again.")
    chat = serializers.CharField(allow_blank=True, help_text="For `telegram`: the chat's id or @name.")
    topic = serializers.IntegerField(allow_null=True, help_text="For `telegram`.")
    only_rolls = serializers.BooleanField()
    mentions = serializers.BooleanField(help_text="Whether it mentions a member whose turn it is.")
    state = serializers.ChoiceField(["idle", "sending", "retrying", "stopped"])
    last_tried = serializers.DateTimeField(allow_null=True)
    last_result = serializers.ChoiceField(Result.values, allow_blank=True)
    last_status = serializers.IntegerField(allow_null=True, help_text="The receiver's HTTP status.")
    last_reason = serializers.CharField(allow_blank=True, help_text="Why a chat refused, in its own words.")


class AddedWebhook(Webhook):
    secret = serializers.CharField(allow_blank=True, help_text="Verifies signed JSON. Only this answer has it.")


class Webhooks(APIView):
    @extend_schema(operation_id="webhooks_list", responses=page_of(Webhook), tags=TAGS)
    def get(self, request: Request, id: str) -> Response:
        """A campaign's webhooks, and how their last deliveries went. For the GM."""
        return only_page(Webhook(webhooks_of(campaign_run_by(user_of(request), id)), many=True).data)

    @documented(add_webhook, {201: AddedWebhook}, operation_id="webhooks_create", tags=TAGS)
    def post(self, request: Request, id: str) -> Response:
        added = perform_request(request, add_webhook, id).entry.outcome.get("webhook", "")
        webhook = find_webhook(campaign_run_by(user_of(request), id), added)
        return Response(AddedWebhook(webhook).data, status=201, headers={"Location": f"{request.path}{webhook.id}/"})


def _perform_on(request: Request, action: Action, id: str, webhook: str) -> Done:
    unchanged = if_match(request, lambda table: Webhook(find_webhook(table, webhook)).data)
    return perform_request(request, action, id, data={"webhook": webhook}, precondition=unchanged)


class OneWebhook(APIView):
    @documented_read(Webhook, operation_id="webhooks_read", tags=TAGS)
    def get(self, request: Request, id: str, webhook: str) -> Response:
        """One webhook. For the GM."""
        return tagged(request, Webhook(find_webhook(campaign_run_by(user_of(request), id), webhook)).data)

    @documented(
        remove_webhook, {204: None}, request=None, parameters=[IF_MATCH], operation_id="webhooks_remove", tags=TAGS
    )
    def delete(self, request: Request, id: str, webhook: str) -> Response:
        _perform_on(request, remove_webhook, id, webhook)
        return Response(status=204)


class WebhookTest(APIView):
    @documented(
        try_webhook,
        {200: answer_of(try_webhook, {})},
        request=None,
        parameters=[IF_MATCH],
        operation_id="webhooks_test",
        tags=TAGS,
    )
    def post(self, request: Request, id: str, webhook: str) -> Response:
        done = _perform_on(request, try_webhook, id, webhook)
        return Response({"entry": entry_document(done.entry)})


urlpatterns = [
    path("campaigns/<id:id>/webhooks/", Webhooks.as_view()),
    path("campaigns/<id:id>/webhooks/<id:webhook>/", OneWebhook.as_view()),
    path("campaigns/<id:id>/webhooks/<id:webhook>/test/", WebhookTest.as_view()),
]
