"""Turning Web Push on for a device, and testing it."""

import base64
from urllib.parse import urlsplit

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.devices import device_of
from accounts.models import User
from campaigns.selectors import campaigns_of
from core.inputs import Input
from core.links import public_address
from core.rate_limits import Limit
from core.refusals import check_rate, invalid, not_found
from integrations.notices import push
from integrations.notices.models import ENDPOINT_LENGTH, KEY_LENGTH, Cursor, Subscription
from integrations.notices.outbox import NO_TABLE
from integrations.webhooks.addresses import plainly_private
from integrations.webhooks.models import Result
from tables.registry import Data
from tables.stream.notify import notify
from tables.transactions import lock_account

TESTS = Limit("push tests", 10, 60)
AUTH_BYTES = 16


class SubscriptionInput(Input):
    endpoint = serializers.URLField(max_length=ENDPOINT_LENGTH)
    p256dh = serializers.CharField(max_length=KEY_LENGTH)
    auth = serializers.CharField(max_length=KEY_LENGTH)


def subscriptions_of(user: User) -> QuerySet[Subscription]:
    return Subscription.objects.filter(device__user=user.id).select_related("device").order_by("created")


def subscribe(request: HttpRequest, user: User, data: Data) -> None:
    subscription = Subscription(**data, language=request.LANGUAGE_CODE, origin=public_address(request))
    _check(subscription)
    subscription.device = device_of(request)
    with transaction.atomic():
        # One at a time, or a double tap could make two.
        lock_account(user.id)
        # A browser has one address, so whoever used it before hears no more there.
        Subscription.objects.filter(Q(device=subscription.device) | Q(endpoint=subscription.endpoint)).delete()
        subscription.save(force_insert=True)
        # What waits already is on the page that they are looking at.
        Cursor.objects.bulk_create(
            Cursor(subscription=subscription, table=table, sequence=table.sequence) for table in campaigns_of(user)
        )


def _check(subscription: Subscription) -> None:
    address = urlsplit(subscription.endpoint)
    if plainly_private(address.hostname or ""):
        raise invalid(str(Result.PRIVATE.label))
    schemes = ("https", "http") if settings.PRIVATE_WEBHOOKS else ("https",)
    try:
        push.message(subscription, {})
        sound = len(base64.urlsafe_b64decode(f"{subscription.auth}==")) == AUTH_BYTES
    except ValueError:
        sound = False
    if not sound or address.scheme not in schemes or "@" in address.netloc:
        raise invalid(_("This browser's push service gave an address or keys that cannot be used."))


def ask_for_test(user: User, id: str) -> None:
    check_rate(TESTS, user.id)
    with transaction.atomic():
        if not Subscription.objects.filter(id=id, device__user=user.id).update(test_wanted=True, due=timezone.now()):
            raise not_found()
        notify(NO_TABLE)
