"""Taking a file from a request. Each can take seconds, so nobody may keep the server busy with them."""

from contextlib import ExitStack
from io import BytesIO
from typing import TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import MultiPartParser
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
    if request.method == "POST" and request.content_type.lower().startswith(MultiPartParser.media_type):
        return _first_part(request)
    # Unlike `body`, this keeps no copy on the request, which only the cycle collector frees.
    return request.read()


def _first_part(request: Request) -> bytes:
    """`request.FILES` is no use here: the API reads every body as JSON."""
    try:
        form = MultiPartParser().parse(request.stream or BytesIO(), request.content_type, {"request": request})
    except ParseError:
        raise invalid(_("This request could not be read.")) from None
    with ExitStack() as stack:
        files = [stack.enter_context(file) for name in form.files for file in form.files.getlist(name)]
        return files[0].read() if files else b""
