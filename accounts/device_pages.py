"""The page of devices, and the one that makes a link for another."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.device_links import make_device_link, unused_links
from accounts.devices import device_of, devices_of, end_device
from accounts.links import shown_once
from accounts.sessions import next_page, user_of
from accounts.views import form_page
from core.ids import could_be_id


@form_page
@never_cache
@login_required
def devices(request: HttpRequest) -> HttpResponse:
    user, here = user_of(request), device_of(request)
    if request.method == "POST":
        id = request.POST.get("end")
        if could_be_id(id):
            # This browser leaves by signing out, which warns a guest.
            if device := user.devices.exclude(id=here.id).filter(id=id).first():
                end_device(device)
                messages.success(request, _("That device is signed out."))
            elif user.device_links.filter(id=id).delete()[0]:
                messages.success(request, _("The link no longer works."))
        return redirect("devices")
    others = [each for each in devices_of(user) if each != here]
    context = {"here": here, "others": others, "links": unused_links().filter(user=user.id)}
    return render(request, "accounts/devices.html", context)


@form_page
@never_cache
@login_required
def device_link(request: HttpRequest) -> HttpResponse:
    back = next_page(request)
    # Nobody wants to land on a form about signing in.
    path = reverse("home") if back.startswith((reverse("account"), reverse("open-link"))) else back
    context: dict[str, object] = {"next": path}
    if request.method == "POST":
        context["link"] = shown_once(request, make_device_link(device=device_of(request), path=path))
    return render(request, "accounts/device_link.html", context)
