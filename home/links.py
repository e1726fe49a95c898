"""The page that opens a one-time link: a device's, or a seat's.

A GET never holds the secret, so a chat app's preview uses nothing up. The first POST says what the link would do
in this browser, and the second does it.
"""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.device_links import find_device_link, use_up
from accounts.devices import device_of, is_guest_elsewhere_too
from accounts.links import dead_link, digest_of, redirect_without_secret
from accounts.models import Device, DeviceLink, User
from accounts.sessions import guest_of, sign_in
from accounts.views import form_page
from campaigns.library.models import LibraryItem
from campaigns.seat_links.actions import find_seat_link
from campaigns.seat_links.pages import offer_seat
from campaigns.selectors import campaigns_of
from core.refusals import Refused, invalid, status_of
from home.adoption import adopt
from sheets.models import Character
from tables.transactions import atomic_with_retry


@form_page
@never_cache
def open_link(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/open_link.html")
    text = request.POST.get("link", "")
    # An answer counts only for whoever was asked: another tab may have signed in since.
    agreed = request.POST.get("asked") == (request.user.pk or "")
    try:
        if not digest_of(text):
            raise invalid(_("This is not a whole link. Copy all of it, to its last character."))
        if device_link := find_device_link(text):
            return _offer_account(request, device_link, agreed=agreed)
        if seat_link := find_seat_link(text):
            return offer_seat(request, seat_link, agreed=agreed)
        raise dead_link()
    except Refused as refusal:
        return render(request, "accounts/open_link.html", {"error": refusal.message}, status=status_of(refusal))


def _offer_account(request: HttpRequest, link: DeviceLink, *, agreed: bool) -> HttpResponse:
    if request.user == link.user:
        messages.info(request, _("You are already signed in here. The link still works on another device."))
        return redirect_without_secret(link.path)
    guest, choice = guest_of(request), request.POST.get("things")
    things = _things_of(guest) if guest else []
    if not agreed or (things and choice not in ("bring", "leave")):
        tokens = ", ".join(guest.tokens.values_list("name", flat=True)) if guest else ""
        context = {"link": link, "things": things, "tokens": tokens, "elsewhere": is_guest_elsewhere_too(request)}
        return render(request, "accounts/use_device_link.html", context)
    if guest and choice == "bring":
        _bring_along(link, guest=guest, device=device_of(request))
        messages.success(request, _("What you made as a guest is now in your account."))
    else:
        use_up(link)
    sign_in(request, link.user)
    return HttpResponseRedirect(link.path)


def _things_of(guest: User) -> list[str]:
    """The names of all that a guest would lose with this browser."""
    return [
        *Character.objects.filter(owner=guest.id).order_by("created").values_list("name", flat=True),
        *campaigns_of(guest).order_by("created").values_list("name", flat=True),
        *LibraryItem.objects.filter(owner=guest.id).values_list("name", flat=True),
        *guest.tokens.values_list("name", flat=True),
    ]


@atomic_with_retry
def _bring_along(link: DeviceLink, *, guest: User, device: Device) -> None:
    """If the adoption is refused, the link is still unused."""
    use_up(link)
    adopt(guest=guest, user=link.user, device=device)
