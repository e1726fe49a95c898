"""The invitation as the GM sees it: a link and a QR code."""

import io

import segno
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sessions import is_nameless, naming_page, user_of
from campaigns.selectors import campaign_of, find_campaign
from core.links import public_address, works_only_here
from core.refusals import forbidden
from core.rendering import render_html
from tables.models import Role, Table
from tables.pages.live import Reader


def link_to(address: str, table: Table) -> str:
    return address + reverse("invitation", args=[campaign_of(table).invite_code])


def render_invitation(reader: Reader, table: Table) -> SafeString:
    if table.role != Role.GM:
        return render_html("campaigns/invite_dialog.html")
    link = link_to(reader.address, table)
    context = {
        "table": table,
        "campaign": campaign_of(table),
        "link": link,
        "only_here": works_only_here(link),
        "naming": is_nameless(reader.user) and naming_page(table.get_absolute_url()),
    }
    return render_html("campaigns/invite_dialog.html", context)


@require_safe
@login_required
@never_cache
def qr_code(request: HttpRequest, id: str) -> HttpResponse:
    table = find_campaign(user_of(request), id)
    if table.role != Role.GM:
        raise forbidden(_("Only the GM can do this."))
    picture = io.BytesIO()
    segno.make(link_to(public_address(request), table), error="m").save(
        picture, kind="svg", light="#fff", omitsize=True
    )
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
