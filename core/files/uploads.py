"""Taking a file from a request. Each can take seconds, so nobody may keep the server busy with them."""

from typing import TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.request import Request

from core.rate_limits import Limit
from core.refusals import check_rate, invalid

FILES = Limit("files", times=60, seconds=60)
U = TypeVar("U", bound=AbstractBaseUser)


def count_file(user: U) -> U:
    check_rate(FILES, user.pk)
    return user


def uploaded(request: HttpRequest, name: str) -> UploadedFile:
    if name not in request.FILES:
        raise invalid(_("Choose a file."))
    check_rate(FILES, str(request.user.pk))
    return request.FILES.getlist(name)[0]


def body_of(request: Request) -> bytes:
    """A file's bytes, whether they are the whole body or, as `curl -F` sends them, a part of a form."""
    raw = request._request
    if raw.method == "POST" and raw.content_type == "multipart/form-data":
        return next((file.read() for name in raw.FILES for file in raw.FILES.getlist(name)), b"")
    # Unlike `body`, this keeps no copy on the request, which only the cycle collector frees.
    return raw.read()
