"""What the tray's pool is rolled against, and the odds that it comes to."""

from collections.abc import Sequence
from dataclasses import replace

from dice.services import Refusal, cortex
from sheets.chances import percent
from sheets.cortex.pages.parts import complication_chips, difficulties
from sheets.cortex.words.terms import pool_title, stress_title
from tables.registry import Data


def against(
    sheet: cortex.Sheet, scene: cortex.Scene, pool: cortex.Pool, difficulty: str, ticked: Sequence[str]
) -> Data:
    """Against the sheet's test, or else the typed `difficulty` and the `ticked` complications."""
    test, read = sheet.test, None
    context: Data = {"difficulties": difficulties(scene), "has_doom": sheet.ruleset.has_doom}
    try:
        read = cortex.read_difficulty(difficulty, scene) if difficulty and not test else None
    except Refusal as refusal:
        context |= {"difficulty": "?", "unread": refusal}
    if read is not None:
        context["difficulty"] = str(read) if isinstance(read, int) else pool_title(read)
        context["is_doom"] = cortex.names_doom(difficulty)
    # A static number has no dice for a complication or a trait's stress to join.
    context["complications"] = complication_chips(sheet, scene) if isinstance(read, tuple) else []
    if test.has_gm_dice if test else not isinstance(read, int):
        joining = cortex.joining_stress(sheet, pool.traits, test)
        context["joining_stress"] = [{"title": stress_title(each.name), "die": each.dice[0]} for each in joining]
    if test and test.acts:
        context["reaction"] = pool_title(test.answering_dice())
    if not pool.complete:
        return context

    keys = [each["id"] for each in context["complications"] if each["id"] in ticked]
    opposing = cortex.opposing(keys, scene=scene, foes=(), tested=[sheet])
    table = cortex.roll_odds_table(sheet, pool, opposing=opposing, scene=scene)
    for each in context["difficulties"]:
        each["chance"] = percent(table[each["key"]].success, places=0)
    if "unread" not in context:
        # Someone who is out of the scene can still see what a pool is worth.
        able = replace(sheet, status="active")
        try:
            odds = cortex.roll_odds(able, pool, difficulty=read, opposing=opposing, scene=scene)
        except Refusal as refusal:
            return context | {"unread": refusal}
        context["odds"] = {name: percent(chance, places=0) for name, chance in vars(odds).items()}
    return context
