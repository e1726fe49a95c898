"""A sheet as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from dice.services import cortex
from sheets.cortex.words.progress import session_title
from sheets.cortex.words.terms import SETS, SFX_BENEFITS, dice_title, die_title, rating_title, sfx_costs, stress_title


def outline(sheet: cortex.Sheet) -> list[tuple[str, list[str]]]:
    sections = [
        (title, [line for trait in sheet.traits_in(key) if not trait.parent for line in _trait(sheet, trait)])
        for key, title in sheet.titles.items()
    ]
    sections += [
        (str(SETS["stress"]), [_line(stress_title(s.name), die_title(s.die), text=s.note) for s in sheet.stress]),
        (str(SETS["trauma"]), [_line(stress_title(each.name), die_title(each.die)) for each in sheet.trauma]),
        (str(SETS["complications"]), [_line(stress_title(c.name), die_title(c.die)) for c in sheet.complications]),
        (_("Hero dice"), [dice_title(sheet.hero_dice)] if sheet.hero_dice else []),
        (str(SETS["milestones"]), [line for each in sheet.milestones for line in _milestone(each)]),
        (_("XP"), [str(sheet.xp)] if sheet.xp else []),
        (_("Sessions"), [session_title(each.number, each.title) for each in sheet.sessions if not each.spent]),
        (str(SETS["growth"]), [dice_title(sheet.growth)] if sheet.growth else []),
        (_("Plot Points"), [str(sheet.plot_points)]),
    ]
    return [(title, lines) for title, lines in sections if lines]


def _milestone(milestone: cortex.Milestone) -> Iterator[str]:
    yield _line(milestone.name, _("(completed)") if milestone.completed else "")
    for xp, text in zip(cortex.MILESTONE_XP, milestone.triggers, strict=True):
        if text:
            yield _line(f"{milestone.name} /", _("%(count)s XP") % {"count": xp}, text=text)


def _trait(sheet: cortex.Sheet, trait: cortex.Trait, within: str = "") -> Iterator[str]:
    name, rating = within + trait.name, rating_title(trait.die, trait.count)
    if trait.current != trait.die:
        rating = _("%(base)s, for now %(current)s") % {"base": rating, "current": die_title(trait.current)}
    marks = [
        "" if trait.counter is None else f"{trait.counter}/{trait.boxes}" if trait.boxes else str(trait.counter),
        _("(spent: %(count)s)") % {"count": trait.spent} if trait.spent else "",
        _("(shut down)") if trait.shutdown else "",
        _("“%(statement)s”") % {"statement": trait.statement} if trait.statement else "",
    ]
    yield _line(name, rating, *marks, text=trait.description)
    for sfx in trait.sfx:
        terms = "; ".join(sfx_terms(sfx, sheet.ruleset)) or _("free")
        yield _line(f"{name} / {sfx.name}", f"({terms})", text=sfx.description)
    for child in sheet.children_of(trait):
        yield from _trait(sheet, child, f"{name} / ")


def sfx_terms(sfx: cortex.Sfx, ruleset: cortex.Ruleset) -> list[str]:
    """What it costs and gives. A description tells of its `effect` already."""
    titles = sfx_costs(has_doom=ruleset.has_doom)
    costs = [titles[cost] for cost in sfx.costs if not (cost == "stress" and sfx.stress)]
    if "stress" in sfx.costs and sfx.stress:
        costs.insert(0, _("%(name)s rises") % {"name": stress_title(sfx.stress)})
    return [
        *([_("%(cost)s PP") % {"cost": sfx.cost}] if sfx.cost else []),
        *costs,
        *(str(SFX_BENEFITS[benefit]) for benefit in (sfx.benefits if sfx.description else sfx.gives)),
        *([_("Locked")] if sfx.locked else []),
    ]


def _line(*parts: str, text: str = "") -> str:
    head = " ".join(filter(None, parts))
    return f"{head} — {text}" if text else head
