"""Rate limits. They are counted in the database, so any number of workers agree."""

import ipaddress
import time
from dataclasses import dataclass

from django.conf import settings
from django.db import OperationalError, connection
from django.http import HttpRequest
from django.utils.translation import ngettext

from core.models import Allowance

COUNT = """
    INSERT INTO accounts_allowance AS a ("key", used, renews) VALUES {rows}
    ON CONFLICT ("key") DO UPDATE SET
        used = CASE WHEN a.renews > %s THEN a.used + 1 ELSE 1 END,
        renews = CASE WHEN a.renews > %s THEN a.renews ELSE excluded.renews END
    RETURNING "key", used, renews
"""


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    seconds: int


def spend(callers: dict[Limit, str]) -> int:
    """As `spend_strictly`, but a use that cannot be counted goes ahead: a full disk must not stop reads and exports."""
    try:
        return spend_strictly(callers)
    except OperationalError:
        return 0


def spend_strictly(callers: dict[Limit, str]) -> int:
    """Counts one use of each limit by its caller. Returns the seconds to wait, or 0 to go ahead.

    Call it outside a transaction, or a refusal would take the count back.
    """
    if not settings.RATE_LIMITS:
        return 0
    now = int(time.time())
    # Sorted, so that two workers lock the same rows in the same order.
    limits = dict(sorted((f"{limit.name} {caller}", limit) for limit, caller in callers.items()))
    values = [value for key, limit in limits.items() for value in (key, now + limit.seconds)]
    with connection.cursor() as cursor:
        cursor.execute(COUNT.format(rows=", ".join(["(%s, 1, %s)"] * len(limits))), [*values, now, now])
        counted = cursor.fetchall()
    if any(used == 1 for _key, used, _renews in counted):
        Allowance.objects.filter(renews__lte=now).delete()
    return max((renews - now for key, used, renews in counted if used > limits[key].times), default=0)


def address_of(request: HttpRequest) -> str:
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        # One home or server has a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def too_many(wait: int) -> str:
    return ngettext(
        "Too many requests. Try again in %(count)s second.", "Too many requests. Try again in %(count)s seconds.", wait
    ) % {"count": wait}
