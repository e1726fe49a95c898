from importlib import import_module

from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import StringConverter
from django.utils.module_loading import autodiscover_modules


class IdConverter(StringConverter):
    regex = "[a-z0-9]{1,40}"


class TablesConfig(AppConfig):
    name = "tables"

    def ready(self) -> None:
        register_converter(IdConverter, "id")
        # Importing these fills the registries of games, actions and invariants.
        autodiscover_modules("game", "actions", "invariants")
        import_module("tables.stream.signing_out")
