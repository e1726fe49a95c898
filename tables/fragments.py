"""Markup remembered under the very values that it was drawn from, so it is never stale and never another's secret."""

import hashlib
import pickle
from collections.abc import Callable

from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language

MAX_CHARACTERS = 4_000_000


class Fragments:
    """When full it starts afresh, which needs no lock: at worst, something is drawn twice."""

    def __init__(self) -> None:
        self.drawn: dict[bytes, SafeString] = {}
        self.size = 0

    def recall(self, values: object, draw: Callable[[], SafeString]) -> SafeString:
        """`draw` must depend on nothing but the values and the language."""
        if settings.DEBUG:
            # Templates may be edited.
            return draw()
        # Pickling is only a quick and exact way to write the values down. Nothing is ever unpickled.
        key = hashlib.sha256(pickle.dumps((values, get_language()))).digest()
        if (markup := self.drawn.get(key)) is None:
            markup = draw()
            if self.size > MAX_CHARACTERS:
                self.drawn, self.size = {}, 0
            self.drawn[key] = markup
            self.size += len(markup) + len(key)
        return markup


fragments = Fragments()
