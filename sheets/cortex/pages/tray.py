"""The pool being built: its dice, its moves and its odds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from core.inputs import validated
from dice.services import Refusal, cortex
from sheets.cortex.documents import sees_roll
from sheets.cortex.house_rules import BORROWED
from sheets.cortex.pages import saved
from sheets.cortex.pages.against import against
from sheets.cortex.pages.form_names import form_names
from sheets.cortex.pages.moves import move_chips, wanted
from sheets.cortex.pages.parts import sfx_places
from sheets.cortex.pages.prompt import aftermath, turn_held
from sheets.cortex.pages.result import result
from sheets.cortex.pages.traits import last_picks
from sheets.cortex.picks import PICKS, ROLL_PICKS, RollPicks, pool_request
from sheets.cortex.rulesets import ruleset_of
from sheets.cortex.scene_store import scene_of
from sheets.cortex.store import kept_roll_of, sheet_of
from sheets.cortex.words.terms import MOVES, stress_title
from sheets.models import Character
from sheets.panels import render_part
from sheets.viewer import Viewer
from tables.pages.forms import form_data
from tables.registry import Data


def dock(character: Character, viewer: Viewer) -> Data:
    if not viewer.can_act:
        return {}
    return builder(character, viewer, last_picks(character, viewer)) | latest(character, viewer)


def latest(character: Character, viewer: Viewer) -> Data:
    """The dock without its builder, which depends on the picks that an open page holds."""
    if not viewer.can_act:
        return {}
    kept = kept_roll_of(character) if BORROWED.on(character.table) else None
    spends = kept and cortex.worth_reopening(sheet_of(character), kept, scene=scene_of(character.table))
    return {"result": result(character, viewer), "aftermath": aftermath(character, viewer), "spends": spends}


def glossary(character: Character, viewer: Viewer) -> Data:
    """What the sentences that explain the tray depend on."""
    ruleset = ruleset_of(character.table)
    moves = {move for each in ruleset.sets for move in each.moves}
    return {
        "ruleset": ruleset,
        "plain": form_names(character.table).plain,
        "borrowed": BORROWED.on(character.table),
        "moves": {move: title for move, title in MOVES.items() if move in moves},
    }


def picks_in(query: QueryDict, names: Sequence[str] = PICKS) -> Data:
    """By default, those that a pool can be saved with."""
    return validated(RollPicks, {name: value for name, value in form_data(RollPicks, query).items() if name in names})


def edited_pool(character: Character, query: QueryDict) -> Data | None:
    """The saved pool that the tray is changing, unless it has been removed meanwhile."""
    return next((pool for pool in character.cortex.saved_pools if pool["id"] == query.get("edited")), None)


def render_tray(character: Character, viewer: Viewer, query: QueryDict) -> SafeString:
    try:
        picks, trouble = picks_in(query, ROLL_PICKS), None
    except Refusal as refusal:
        # Extra dice are the one pick that is typed, and a slip there should not blank the rest.
        picks, trouble = picks_in(query, [name for name in ROLL_PICKS if name != "extra_dice"]), refusal
    difficulty = query.get("difficulty", "").strip()
    context = builder(character, viewer, pool_request(picks), difficulty, query.getlist("with"), trouble)
    context["lists_extra_traits"] |= "more" in query
    context["query"] = query.urlencode()
    context["real_dice"] = viewer.enters_faces and "real_dice" in query
    if edited := edited_pool(character, query):
        [context["edited"]] = saved.described(character, [edited])
    return render_part("cortex/builder.html", context, character, viewer)


def builder(
    character: Character,
    viewer: Viewer,
    request: cortex.PoolRequest,
    difficulty: str = "",
    ticked: Sequence[str] = (),
    trouble: Refusal | None = None,
) -> Data:
    """`ticked` are complications set against the roll. `trouble` is any fault in the typed extra dice."""
    sheet, scene = sheet_of(character), scene_of(character.table)
    # The next roll first settles an open one, and with it its test.
    test = None if sheet.open_roll and sees_roll(character, viewer) else sheet.test
    ready = replace(sheet, test=test, open_roll=None)
    request = cortex.trim_request(ready, request, scene=scene)
    pool = cortex.preview_pool(ready, request, scene=scene)
    refusals = {"roll": cortex.roll_refusal(sheet, request, scene=scene), "push": cortex.push_refusal(sheet, None)}
    held = turn_held(test, character.table)
    can_pay = BORROWED.on(character.table) or sheet.ruleset.push != "paid"
    pushable = cortex.pushable(sheet) if can_pay else ()
    names = form_names(character.table)
    prompted = sheet.status != "active" or bool(test and test.waiting)
    context: Data = {
        "pool": pool,
        "test": test,
        "refusals": refusals,
        "moves": move_chips(sheet, request, scene, names),
        "push": sheet.ruleset.push,
        # The hack's tray keeps its four moves in their places.
        "keeps_push": names.plain,
        "wanted": wanted(pool),
        "pushable": [{"stress": each, "title": stress_title(each.name)} for each in pushable],
        "pushed": stress_title(pool.moves.push.name) if pool.moves.push else "",
        "dice": list(_dice(pool)),
        "extra_dice": {"dice": request.extra_dice, "refusal": trouble},
        "own_complications": cortex.own_complications(sheet),
        "loans": sheet.loans,
        "offers_scale": not (sheet.ruleset.hack or (test and test.scale)),
        "ladder": cortex.LADDER,
        "trouble": trouble or held or (None if prompted or not pool.complete else refusals["roll"]),
        "lists_extra_traits": bool(request.extra_traits),
        "has_more": bool(request.extra_dice or request.extra_traits or request.scale),
    }
    if BORROWED.on(character.table):
        bonuses, used = cortex.sfx_choices(sheet, request, scene=scene), {use.name for use in request.sfx}
        context["bonuses"] = [sfx.id for sfx in bonuses]
        context["aims"] = [
            {"sfx": sfx, "place": sfx_places(sheet)[sfx.id]}
            for sfx in bonuses
            if sfx.id in used and {"step_up", "double"}.intersection(sfx.gives)
        ]
        aimed_at = (each for each in pool.dice if each.id and each.source != "complication")
        context["targets"] = {each.id: _name_of(each) for each in aimed_at}
        context["extra_traits"] = cortex.extra_trait_choices(sheet, request, scene=scene)
    context |= against(ready, scene, pool, difficulty, ticked)
    context["trouble"] = context["trouble"] or context.get("unread")
    # Odds for less than what was typed would mislead.
    return context | {"odds": None} if trouble else context


def _dice(pool: cortex.Pool) -> Iterator[Data]:
    """A die's key does not depend on its place, so a face typed for it stays with it as others come and go."""
    seen: Counter[str] = Counter()
    for each in (*pool.dice, *pool.resources):
        key = f"{each.id or each.source}-{each.die}"
        seen[key] += 1
        yield {
            "die": each.die,
            "name": _name_of(each),
            "key": f"{key}-{seen[key]}",
            "pick": each.id,
            "source": each.source,
        }


def _name_of(die: cortex.PoolDie) -> str:
    match die.source:
        case "stress" | "complication":
            return stress_title(die.name)
        case "loan":
            return _("%(name)s (lent by %(helper)s)") % vars(die)
        case "scale":
            return _("Scale")
    return die.name
