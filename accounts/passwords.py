"""The pages that change a password, or reset a forgotten one."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.devices import device_of, sign_out_everywhere
from accounts.forms import NewPasswordForm, PasswordChangeForm, ResetRequestForm
from accounts.lockout import lift_lockout
from accounts.models import Device, User
from accounts.recovery import resets_by_email, send_reset_links
from accounts.sessions import user_of
from accounts.throttling import ACCOUNT_CHANGES, RESETS, Throttle
from accounts.views import form_page, posted
from core.ids import could_be_id


@form_page
@never_cache
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    if user_of(request).is_guest:
        return redirect("sign-up")
    form = PasswordChangeForm(user_of(request), posted(request))
    throttle = Throttle(request, ACCOUNT_CHANGES)
    if throttle.accepts(form):
        update_session_auth_hash(request, form.save())
        sign_out_everywhere(form.user, but=device_of(request))
        messages.success(request, _("Your password is changed."))
        return redirect("account")
    return throttle.mark(render(request, "accounts/new_password.html", {"form": form}))


@form_page
def forgot_password(request: HttpRequest) -> HttpResponse:
    if not resets_by_email():
        return render(request, "accounts/forgot_password.html")
    form, throttle = ResetRequestForm(posted(request)), Throttle(request, RESETS)
    if throttle.accepts(form):
        send_reset_links(email=form.cleaned_data["email"])
        messages.success(request, _("If an account has this address, a link is on its way there."))
        return redirect("sign-in")
    return throttle.mark(render(request, "accounts/forgot_password.html", {"form": form}))


class ResetPassword(PasswordResetConfirmView):
    form_class: Any = NewPasswordForm
    template_name = "accounts/new_password.html"
    # Not signed in at once: the sign-in page is what adopts a guest's things.
    success_url = reverse_lazy("sign-in")

    def get_user(self, uidb64: str) -> User | None:
        try:
            id = urlsafe_base64_decode(uidb64).decode()
        except ValueError:
            return None
        # PostgreSQL fails on a NUL, which a mangled link can hold.
        return User.objects.filter(id=id, is_guest=False).first() if could_be_id(id) else None

    def form_valid(self, form: Any) -> HttpResponse:
        lift_lockout(form.user)
        messages.success(self.request, _("Your password is changed."))
        response = super().form_valid(form)
        # This browser's session is being saved. If it was signed in, Django ends it at its next request.
        here = Device.objects.filter(session=self.request.session.session_key or "").first()
        sign_out_everywhere(form.user, but=here)
        return response
