"""Reading a request's JSON."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from core import limits
from core.refusals import invalid


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        too_deep = _("This JSON is nested more than %(levels)s levels deep.") % {"levels": limits.NESTING}
        try:
            data = json.loads(stream.read().decode("utf-8-sig"), parse_constant=int)
        except RecursionError:
            raise invalid(too_deep) from None
        except ValueError:
            raise invalid(_("The body is not valid JSON in UTF-8.")) from None
        if not isinstance(data, dict):
            raise invalid(_("The body must be a JSON object."))
        level: list[Any] = [data]
        for _depth in range(limits.NESTING):
            members = (item for parent in level for item in (parent.values() if isinstance(parent, dict) else parent))
            level = [item for item in members if isinstance(item, dict | list)]
            if not level:
                return data
        raise invalid(too_deep)


class AlwaysJSON(BaseContentNegotiation):
    """The API speaks one format, so `curl -d` works without a Content-Type, and any Accept will do."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
