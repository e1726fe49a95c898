"""Turns a form post into the data that the same action takes as JSON, so that one serializer checks both."""

import re
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from rest_framework import serializers

from core.inputs import serializer_of
from core.refusals import invalid

MAX_DEPTH = 10
NOT_DATA = {"csrfmiddlewaretoken"}


def form_data(schema: type[serializers.Serializer], form: QueryDict) -> dict[str, Any]:
    """Dots nest (`levels.careful`, `sfx.0.name`), and a repeated name makes a list.

    Elsewhere the last value wins, so a hidden "false" before a checkbox sends its unticked state.
    An empty value is left out unless the field takes blank text; for a list it makes an empty list.
    A field that was emptied in place, as its `based_on` shows, stays empty, to be refused.
    """
    tree: dict[str, Any] = {}
    for name, values in form.lists():
        *parents, leaf = name.split(".", MAX_DEPTH)
        branch: Any = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
            if not isinstance(branch, dict):
                raise invalid(_("This request could not be read."))
        if name not in NOT_DATA:
            branch[leaf] = values
    emptied = {name: "" for name in form if f"based_on.{name}" in form and not form[name]}
    return emptied | _shape(serializer_of(schema), tree)


_ABSENT: Any = object()


def _shape(field: Any, sent: Any) -> Any:
    """`sent` is a dict for nested names, else the list of one name's values."""
    many = isinstance(field, serializers.ListField | serializers.ListSerializer)
    if isinstance(sent, dict):
        fields = getattr(field, "fields", {})
        shaped = {name: _shape(fields.get(name, getattr(field, "child", None)), item) for name, item in sent.items()}
        present = {name: value for name, value in shaped.items() if value is not _ABSENT}
        return [present[index] for index in sorted(present, key=lambda i: (len(i), i))] if many else present
    if many:
        if not isinstance(field.child, serializers.IntegerField):
            return [value for value in sent if value]
        # Numbers may be typed into one box. Left empty, it sends nothing.
        return [number for value in sent for number in re.split(r"[\s,;]+", value) if number] or _ABSENT
    if sent[-1] == "" and field is not None and not getattr(field, "allow_blank", False):
        if field.allow_null:
            return None
        return "" if field.required else _ABSENT
    return sent[-1]
