"""The Jinja2 environment. An app adds to it with `GLOBALS` and `FILTERS` in its `template_helpers` module."""

import re
from collections.abc import MutableMapping
from importlib import import_module
from typing import Any

from django.apps import apps
from django.contrib.messages import get_messages
from django.core.exceptions import ImproperlyConfigured
from django.template.defaultfilters import capfirst, date, linebreaksbr
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.module_loading import module_has_submodule
from jinja2 import Environment, StrictUndefined
from jinja2.ext import Extension

INDENTATION = re.compile(r"^ +", re.MULTILINE)


class StripIndentation(Extension):
    """Drops the source's indentation as it is compiled. Values, such as a textarea's text, keep theirs."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return INDENTATION.sub("", source)


class FalsyUndefined(StrictUndefined):
    """A missing value may be tested, as in `{% if error %}`. Any other use of it is an error."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A dict, since every render and import would walk Jinja2's ChainMap. Our globals never change."""
        return {**self.globals, **(d or {})}


def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def _add(known: dict[str, Any], added: dict[str, Any]) -> None:
    if taken := known.keys() & added.keys():
        raise ImproperlyConfigured(f"Templates already have a helper named {', '.join(sorted(taken))}.")
    known.update(added)


def environment(**options: Any) -> Environment:
    options["undefined"] = FalsyUndefined
    env = FlatEnvironment(
        **options,
        extensions=["jinja2.ext.i18n", StripIndentation],
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    env.install_gettext_translations(translation, newstyle=True)  # type: ignore[attr-defined]
    # By itself `_` looks `gettext` up at each call.
    env.globals["_"] = env.globals["gettext"]
    env.policies["ext.i18n.trimmed"] = True
    env.globals.update(url=url, static=static, get_messages=get_messages, get_language=translation.get_language)
    env.filters.update(capfirst=capfirst, date=date, linebreaksbr=linebreaksbr)
    for app in apps.get_app_configs():
        if module_has_submodule(app.module, "template_helpers"):
            helpers = import_module(f"{app.name}.template_helpers")
            _add(env.globals, getattr(helpers, "GLOBALS", {}))
            _add(env.filters, getattr(helpers, "FILTERS", {}))
    return env
