from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.identity import NAME_LENGTH, USERNAME_LENGTH, username_for
from core.ids import ID_LENGTH, new_id
from dice.services import caseless


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """An account whose name folds like another's is stored under its own spelling, and found by that."""
        accounts, name = self.filter(is_guest=False), username or ""
        return accounts.filter(username=caseless(name)).first() or accounts.get(username=username_for(name))

    def create_user(self, name: str, password: str | None = None) -> "User":
        user = self.model(name=name.strip(), username=username_for(name))
        user.set_password(password)
        user.full_clean()
        user.save(force_insert=True)
        return user

    def create_guest(self, name: str) -> "User":
        guest = self.model(name=name, is_guest=True)
        guest.username = guest.id
        guest.set_unusable_password()
        guest.save(force_insert=True)
        return guest


class User(AbstractBaseUser):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    # The folded name, so that signing in ignores how it is typed. Guests may share a name: theirs is their id.
    username = models.CharField(_("name"), max_length=USERNAME_LENGTH, unique=True)
    email = models.EmailField(_("e-mail"), blank=True)
    is_guest = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    # The token that this request came with, which may narrow what the user can reach.
    token: "Token | None" = None

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        return username_for(username)


class Token(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    # The one campaign that it reaches, if any. Not a foreign key: tables stand above accounts.
    table_id = models.CharField(max_length=ID_LENGTH, blank=True)
    created = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(null=True)


class Device(models.Model):
    """A signed-in browser. It is deleted with its session, and so is whatever belongs to it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="devices")
    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    # Such as "Firefox · Android". Empty if the browser is not one that we know.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    created = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(default=timezone.now)


class DeviceLink(models.Model):
    """Signs one more browser in. It is deleted as it is used."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="device_links")
    # It outlives a sign-out there: a guest may leave a borrowed computer before opening the link.
    made_on = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    # The page that it leads to.
    path = models.TextField()
    expires = models.DateTimeField()
