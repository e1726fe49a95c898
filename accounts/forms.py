"""What people type about themselves."""

import unicodedata
from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.identity import NAME_LENGTH, username_for
from accounts.models import User
from accounts.recovery import resets_by_email
from dice.services import caseless, fold

NAME_TAKEN = _("Someone already has this name. Choose another.")
NAME_UNSEEN = _("A name is one line of visible text.")


class NameField(forms.CharField):
    def __init__(self) -> None:
        attributes = {"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"}
        super().__init__(label=_("Name"), max_length=NAME_LENGTH, widget=forms.TextInput(attributes))

    def validate(self, value: str) -> None:
        super().validate(value)
        kinds = {unicodedata.category(letter) for letter in value}
        if "Cc" in kinds or kinds <= {"Cf", "Zs", "Mn"}:
            raise forms.ValidationError(NAME_UNSEEN)


def _password(autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(**{"label": _("Password"), "strip": False, "widget": widget, **options})


class SignInForm(AuthenticationForm):
    username = NameField()
    password = _password("current-password")
    error_messages = {"invalid_login": _("This name and password do not match.")}


class NewPasswordForm(forms.Form):
    password = _password(
        "new-password",
        label=_("New password"),
        help_text=_("At least 8 characters."),
        validators=[validate_password],
    )
    again = _password("new-password", label=_("The same password again"))

    def __init__(self, user: User, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.user = user

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if self.cleaned_data.get("password", again) != again:
            raise forms.ValidationError(_("The two passwords differ."))
        return again

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])
        return self.user


def _check_current(user: User, password: str) -> None:
    if not user.check_password(password):
        raise forms.ValidationError(_("This is not your current password."))


class PasswordChangeForm(NewPasswordForm):
    current = _password("current-password", label=_("Current password"))
    field_order = ["current"]

    def clean_current(self) -> None:
        _check_current(self.user, self.cleaned_data["current"])


class IdentityForm(forms.Form):
    """A name, and an e-mail address where the server has a use for one."""

    name = NameField()
    email = forms.EmailField(
        label=_("E-mail (optional)"),
        help_text=_("Used only to reset a forgotten password."),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )

    user: User

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if not fold(name) and name != self.user.name:
            raise forms.ValidationError(NAME_UNSEEN)
        return name

    def offer_email(self, *, wanted: bool = True) -> None:
        if not (wanted and (resets_by_email() or self.user.email)):
            del self.fields["email"]

    def store(self, *, is_guest: bool) -> bool:
        """False if the name is taken. The database decides, so that two people cannot take one name at once."""
        user = self.user
        name, email = self.cleaned_data["name"], self.cleaned_data.get("email", user.email)
        if is_guest:
            user.username = user.id
        elif user.is_guest or caseless(name) != caseless(user.name):
            # Typed at sign-in, that spelling would find the account that is stored under it.
            is_held = User.objects.filter(username=caseless(name)).exclude(id=user.id).exists()
            user.username = caseless(name) if is_held else username_for(name)
        user.name, user.email, user.is_guest = name, email, is_guest
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            self.add_error("name", NAME_TAKEN)
        return not self.errors


class SignUpForm(NewPasswordForm, IdentityForm):
    """Makes an account of a new user or of a guest."""

    field_order = ["name", "password", "again", "email"]

    def __init__(self, user: User, *args: Any, **options: Any) -> None:
        super().__init__(user, *args, **options)
        self.fields["password"].label = _("Password")
        self.offer_email()

    def register(self) -> bool:
        self.user.set_password(self.cleaned_data["password"])
        return self.store(is_guest=False)


class ProfileForm(IdentityForm):
    current = _password(
        "current-password",
        label=_("Current password"),
        help_text=_("Needed only to change the e-mail address."),
        required=False,
    )

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(data, initial={"name": user.name, "email": user.email})
        self.user = user
        self.offer_email(wanted=not user.is_guest)
        if "email" not in self.fields:
            del self.fields["current"]

    def clean_current(self) -> None:
        # Whoever sets the address can reset the password.
        if "email" in self.changed_data:
            _check_current(self.user, self.cleaned_data["current"])


class ResetRequestForm(forms.Form):
    email = forms.EmailField(label=_("E-mail"), max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))
