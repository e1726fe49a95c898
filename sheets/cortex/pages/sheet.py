"""The panels of a Cortex sheet, and the changes that redraw each."""

from django.urls import path

from sheets.cortex.models import SceneAsset, Stress, Trait
from sheets.cortex.pages import editor, harm, prompt, saved, traits, tray, views
from sheets.cortex.store import others_of, scene_of, sheet_of
from sheets.games import Panel
from sheets.models import Character
from sheets.remembering import rows_of

SHEET, TRAITS, STRESS = "cortex.cortexsheet", "cortex.trait", "cortex.stress"
SCENE_ASSETS, CHALLENGES = "cortex.sceneasset", "cortex.challenge"
# What a saved pool can refer to.
PICKED = (TRAITS, STRESS, SCENE_ASSETS)


def _in_play(character: Character) -> object:
    """All that the rules can read."""
    return sheet_of(character), scene_of(character.table), others_of(character), list(prompt.attacks(character.table))


STYLES = ("css/cortex.css", "css/tray.css", "css/cortex-card.css")
SCRIPTS = ("js/cortex/sheet.js",)
CREATION = "cortex/creation.html"
BESIDE_NAME = Panel("cortex/counter.html", watches=frozenset({SHEET}), rests_on=rows_of())
PANELS = (
    Panel("cortex/prompt.html", prompt.prompt, frozenset({SHEET, CHALLENGES}), rests_on=_in_play),
    Panel("cortex/saved_pools.html", saved.pools, frozenset({"cortex/save-pool", "cortex/remove-pool", *PICKED})),
    Panel("cortex/traits.html", traits.sets, frozenset({TRAITS, SCENE_ASSETS}), rests_on=rows_of(Trait, SceneAsset)),
    Panel("cortex/stress.html", harm.tracks, frozenset({STRESS}), rests_on=rows_of(Stress)),
    Panel("cortex/growth.html", traits.growth, frozenset({SHEET}), rests_on=rows_of()),
)
DOCK = (
    Panel(
        "cortex/dock.html",
        tray.dock,
        frozenset({SHEET, TRAITS, STRESS, SCENE_ASSETS, CHALLENGES}),
        again=Panel("cortex/dock.html", tray.latest),
        # It carries the sequence at which it was drawn.
        rests_on=lambda character: (_in_play(character), character.table.sequence),
    ),
)
EDITORS = (
    Panel("cortex/edit/traits.html", editor.sets, frozenset({TRAITS})),
    Panel("cortex/edit/stress.html", editor.stress, frozenset({STRESS})),
    Panel("cortex/edit/pools.html", editor.pools, frozenset({SHEET, *PICKED})),
)
urlpatterns = [
    path("typed/", views.typed, name="cortex-typed"),
    path("<id:id>/pool/", views.pool, name="cortex-pool"),
    path("<id:id>/reading/", views.reading, name="cortex-reading"),
    path("<id:id>/ask/<slug:name>/", views.dialog, name="cortex-dialog"),
]
