"""The panels of a Cortex sheet, and the changes that make each stale."""

from django.urls import path

from sheets.cortex.pages import editor, harm, hero_dice, matching, progress, prompt, saved, shared, traits, tray, views
from sheets.cortex.ruleset_editor import views as ruleset_editor
from sheets.cortex.rulesets import RULESET
from sheets.cortex.scene_store import DOOM, SCENE_COMPLICATIONS, TIMED_TESTS, TURN_ORDER
from sheets.games import Panel

SHEET, TRAITS, STRESS = "cortex.cortexsheet", "cortex.trait", "cortex.stress"
SCENE_ASSETS, CHALLENGES = "cortex.sceneasset", "cortex.challenge"
# What a saved pool can refer to.
PICKED = (TRAITS, STRESS, SCENE_ASSETS, RULESET)
# What a test can be called with.
TERMS = (CHALLENGES, SCENE_COMPLICATIONS, TIMED_TESTS, RULESET)
# What decides whether a stress lies on a trait (P12). A step does not.
STRESSABLE = (f"{TRAITS}.name", f"{TRAITS}.set", "cortex/edit-trait")

STYLES = (
    "css/cortex.css",
    "css/cortex-sets.css",
    "css/cortex-harm.css",
    "css/cortex-touch.css",
    "css/tray.css",
    "css/tray-phone.css",
    "css/cortex-card.css",
    "css/cortex-shared.css",
    "css/cortex-progress.css",
)
SCRIPTS = tuple(
    f"js/cortex/{name}.js"
    for name in (
        "challenge-dice",
        "creation",
        "preview",
        "dialogs",
        "tray",
        "reload",
        "result",
        "saved-pools",
        "typed",
        "arrows",
        "folding",
        "hints",
    )
)
CREATION = "cortex/creation.html"
BESIDE_NAME = Panel("cortex/counter.html", watches=frozenset({f"{SHEET}.plot_points", RULESET}))
PANELS = (
    Panel("cortex/prompt.html", prompt.prompt, frozenset({SHEET, TURN_ORDER, *TERMS})),
    Panel("cortex/complications.html", harm.complications, frozenset({f"{SHEET}.complications", RULESET})),
    Panel("cortex/held.html", harm.all_held, frozenset({STRESS, f"{SHEET}.complications", *STRESSABLE, RULESET})),
    *shared.PANELS,
    Panel("cortex/saved_pools.html", saved.pools, frozenset({f"{SHEET}.saved_pools", "cortex/save-pool", *PICKED})),
    Panel("cortex/stressed_traits.html", traits.stressed_set, frozenset({TRAITS, STRESS, RULESET})),
    Panel("cortex/traits.html", traits.sets, frozenset({TRAITS, SCENE_ASSETS, RULESET})),
    Panel("cortex/stress.html", harm.tracks, frozenset({STRESS, *STRESSABLE, RULESET})),
    Panel("cortex/hero_dice.html", hero_dice.held, frozenset({f"{SHEET}.hero_dice", RULESET})),
    Panel("cortex/growth.html", traits.growth, frozenset({SHEET, RULESET})),
    *progress.PANELS,
)
DOCK = (
    Panel(
        "cortex/dock.html",
        tray.dock,
        frozenset({SHEET, TRAITS, STRESS, SCENE_ASSETS, DOOM, *TERMS}),
        again=Panel("cortex/dock.html", tray.latest),
    ),
    Panel("cortex/glossary.html", tray.glossary, frozenset({RULESET})),
)
ADVANCEMENT = progress.ADVANCEMENT
EDITORS = (
    Panel("cortex/edit/traits.html", editor.sets, frozenset({TRAITS, RULESET})),
    Panel("cortex/edit/stress.html", editor.stress, frozenset({STRESS, *STRESSABLE, RULESET})),
    Panel("cortex/edit/hero_dice.html", hero_dice.held, frozenset({f"{SHEET}.hero_dice", RULESET})),
    *progress.EDITORS,
    Panel("cortex/edit/pools.html", editor.pools, frozenset({SHEET, *PICKED})),
    Panel("cortex/edit/ruleset.html", watches=frozenset({RULESET})),
)
urlpatterns = [
    path("typed/", views.typed, name="cortex-typed"),
    path("<id:id>/pool/", views.pool, name="cortex-pool"),
    path("<id:id>/reading/", views.reading, name="cortex-reading"),
    path("<id:id>/ask/<slug:name>/", views.dialog, name="cortex-dialog"),
    path("<id:id>/joining/<id:campaign_id>/", matching.page, name="cortex-joining"),
    path("ruleset/<id:id>/", ruleset_editor.page, name="cortex-ruleset"),
    path("ruleset/<id:id>/form/", ruleset_editor.form, name="cortex-ruleset-form"),
    path("ruleset/<id:id>/save/", ruleset_editor.save, name="cortex-ruleset-save"),
]
