"""`{% pure viewer row number=forloop.counter %}…{% endpure %}` is drawn once for each set of those values.

Inside, nothing else can be read, and of a model only its id. Reading anything more is an error that says what to add.
"""

from dataclasses import dataclass
from typing import Any

from django import template
from django.db.models import Model
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.safestring import SafeString

from core.ids import new_id
from tables.fragments import fragments

register = template.Library()


@dataclass
class OnlyId:
    model: type[Model]
    id: str

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (hasattr(self.model, name) or name == "role"):
            raise AttributeError(name)
        raise template.TemplateSyntaxError(f"Give {self.model.__name__}.{name} to the pure tag, under its own name.")


class Unlisted(dict):
    """The last place where a name is looked for."""

    def __init__(self, outside: template.Context) -> None:
        self.outside = outside

    def __contains__(self, name: Any) -> bool:
        # Every loop asks whether it is inside another.
        if name != "forloop" and name in self.outside:
            raise template.TemplateSyntaxError(f"Add {name} to the pure tag's values.")
        return False


class Pure(template.Node):
    def __init__(self, given: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.id, self.given, self.nodelist = new_id(), given, nodelist

    def render(self, context: template.Context) -> SafeString:
        values = {}
        for name, expression in self.given.items():
            value = expression.resolve(context)
            values[name] = OnlyId(type(value), value.pk) if isinstance(value, Model) else value

        def draw() -> SafeString:
            inside = context.new(values)
            inside.dicts.insert(0, Unlisted(context))
            return self.nodelist.render(inside)

        return fragments.recall((self.id, values), draw)


@register.tag
def pure(parser: Parser, token: Token) -> Pure:
    given = {}
    for word in token.split_contents()[1:]:
        name, _, expression = word.partition("=")
        given[name] = parser.compile_filter(expression or name)
    nodelist = parser.parse(("endpure",))
    parser.delete_first_token()
    return Pure(given, nodelist)
