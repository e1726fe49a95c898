from django.urls import path
from django.views.generic import TemplateView

from integrations import tokens
from integrations.webhooks import views as webhooks
from integrations.webhooks.actions import remove_webhook, try_webhook

WEBHOOK = "campaigns/<id:id>/webhooks/<id:webhook>/"

urlpatterns = [
    path("api/docs/", TemplateView.as_view(template_name="integrations/api_docs.html"), name="api-docs"),
    path("tokens/", tokens.page, name="tokens"),
    path("tokens/new/", tokens.issue, name="issue-token"),
    path("tokens/<id:id>/revoke/", tokens.revoke, name="revoke-token"),
    path("campaigns/<id:id>/webhooks/", webhooks.page, name="webhooks"),
    path("campaigns/<id:id>/webhooks/new/", webhooks.add, name="add-webhook"),
    path(WEBHOOK + "state/", webhooks.state, name="webhook-state"),
    path(WEBHOOK + "test/", webhooks.act, {"action": try_webhook}, name="test-webhook"),
    path(WEBHOOK + "remove/", webhooks.act, {"action": remove_webhook}, name="remove-webhook"),
]
