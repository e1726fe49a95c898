"""A document that a page sends in one field, since a form may have only so many."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from core.refusals import invalid
from sheets.imports.reading import Unreadable, read_json


def posted_json(form: QueryDict, name: str) -> Any:
    try:
        return read_json(str(form.get(name, "")).encode())
    except Unreadable:
        raise invalid(_("This request could not be read.")) from None
