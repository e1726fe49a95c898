"""The fields that a draft's lists are made of."""

from rest_framework.serializers import CharField, RegexField

from core.inputs import Input, Items


class Row(Input):
    row = RegexField(r"\A[a-z0-9]{1,40}\Z")


def typed() -> CharField:
    """Exactly as typed, since it is sent back to a field that may still have the caret."""
    return CharField(allow_blank=True, trim_whitespace=False, default="")


def rows_of(child: Input, limit: int) -> Items:
    """Quick taps may pass a limit, which the rules then tell in their own words."""
    return Items(child=child, max_length=2 * limit, default=list)
