"""The serializers and fields that every action's input is made of."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, ClassVar

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from rest_framework import serializers

from core import limits
from core.refusals import Refused
from dice.services import fold

# More than any game's pool, so that the rules refuse first, in their own words.
MAX_FACES = 200


class Input(serializers.Serializer):
    """Refuses unknown fields, since a misspelt one would otherwise pass in silence."""

    # Read-only fields of the document, which may be sent back.
    ignored: ClassVar[tuple[str, ...]] = ()

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = [str(name)[:40] for name in data if name not in self.fields and name not in self.ignored]
            if unknown:
                raise serializers.ValidationError({name: [_("There is no such field.")] for name in unknown[:10]})
        return super().to_internal_value(data)


class Name(serializers.CharField):
    """One line of text."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.NAME, "label": gettext_lazy("Name"), **options})

    def to_internal_value(self, data: Any) -> str:
        name = " ".join(super().to_internal_value(data).split())
        # A file may hold an invisible name that was once accepted.
        if name and self.context.get("strict_names") and not fold(name):
            return "" if self.allow_blank else self.fail("blank")
        return name


class WithAbout(Input):
    # For any test or roll. The write path copies it into the outcome.
    about = Name(
        max_length=limits.ABOUT,
        required=False,
        allow_blank=True,
        label=gettext_lazy("What it is for"),
        help_text="What it is for, in one line. The log tells it, and the outcome holds it as `about`.",
    )


class Reference(serializers.CharField):
    """A thing's id, or its name in any letter case."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.NAME, **options})


class Text(serializers.CharField):
    """Any number of lines."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": limits.DESCRIPTION, "allow_blank": True, **options})

    def to_internal_value(self, data: Any) -> str:
        # Browsers send CRLF but count, and show, one character.
        text = super().to_internal_value(data).replace("\r\n", "\n").replace("\r", "\n")
        return text if self.allow_blank or fold(text) else self.fail("blank")


class Items(serializers.ListField):
    """A list whose length is checked before its items are, so that a huge one is refused quickly."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Faces(Items):
    def __init__(self, **options: Any) -> None:
        defaults = {
            "child": serializers.IntegerField(min_value=0, max_value=1000),
            "max_length": MAX_FACES,
            "required": False,
            "label": gettext_lazy("Faces"),
            "help_text": "The faces of physical dice, in the pool's order. Without them the server rolls.",
        }
        super().__init__(**{**defaults, **options})


class BasedOn(serializers.DictField):
    def __init__(self, **options: Any) -> None:
        defaults = {
            "child": Text(max_length=limits.NOTES),
            "required": False,
            "help_text": "The texts that the edit started from. If one has changed since, the edit is refused.",
        }
        super().__init__(**{**defaults, **options})


def check_based_on(data: Mapping[str, Any], **current: str) -> None:
    """Refuses an edit that would overwrite a text which its author has not seen."""
    for field, base in data.get("based_on", {}).items():
        if field in current and field in data and current[field] not in (base, data[field]):
            message = _("Someone changed this text while you were editing it.")
            raise Refused("edit_conflict", message, field=field, theirs=current[field], yours=data[field])


def serializer_of(schema: type[serializers.Serializer], strict_names: bool = False) -> serializers.Serializer:
    """Shared by many requests, so it must keep no state. Making its fields takes longer than validating."""
    return _shared(schema, strict_names, get_language())


@lru_cache(maxsize=1024)
def _shared(schema: type[serializers.Serializer], strict_names: bool, language: str | None) -> serializers.Serializer:
    # A field's messages about its limits stay in the language in which they were first read.
    return schema(context={"strict_names": strict_names})


def validated(schema: type[serializers.Serializer], data: Any, *, strict_names: bool = False) -> dict[str, Any]:
    """`strict_names` is for what was just typed. A file or a template may hold names that 1.0 accepted."""
    serializer = serializer_of(schema, strict_names)
    try:
        return serializer.run_validation(data)
    except serializers.ValidationError as error:
        raise refusal_of(serializers.as_serializer_error(error), serializer) from None


def refusal_of(errors: Any, serializer: serializers.Field | None = None) -> Refused:
    found = list(_flatten(errors, serializer, (), ""))[:20]
    line = _("%(field)s: %(message)s")
    detail = " ".join(line % {"field": label, "message": text} if label else text for _path, label, text in found[:3])
    return Refused("invalid", detail, errors=[{"field": path, "detail": text} for path, _label, text in found])


def _flatten(errors: Any, field: Any, path: tuple[str, ...], label: str) -> Iterator[tuple[str, str, str]]:
    if isinstance(errors, str):
        yield ".".join(path), label, str(errors)
    elif isinstance(errors, list):
        for index, error in enumerate(errors):
            nested = not isinstance(error, str)
            yield from _flatten(error, getattr(field, "child", None), (*path, str(index)) if nested else path, label)
    else:
        for name, error in errors.items():
            if name == "non_field_errors":
                yield from _flatten(error, None, path, label)
            elif hasattr(field, "child"):
                yield from _flatten(error, field.child, (*path, str(name)), label)
            else:
                inner = getattr(field, "fields", {}).get(name)
                yield from _flatten(error, inner, (*path, str(name)), str(inner.label if inner else name))
