import pytest
from hypothesis import given
from hypothesis import strategies as st

from dice.services import Invalid, cortex, foes


def read(text, rated=cortex.LADDER):
    foe = foes.read_line(text, rated=rated)
    return foe.name, [(trait.name, *trait.dice) for trait in foe.traits]


ABBOT = ("Abbot", [("Zealot", 10), ("Frail", 4)])


@pytest.mark.parametrize(
    ("text", "foe"),
    [
        (
            "Abbot: Zealot d10, Salt sorcery d8, Frail d4",
            ("Abbot", [("Zealot", 10), ("Salt sorcery", 8), ("Frail", 4)]),
        ),
        ("Dock thugs 3d6", ("Dock thugs", [("", 6, 6, 6)])),
        ("3d6 Dock thugs", ("Dock thugs", [("", 6, 6, 6)])),
        ("Dock thugs: 3 × D6.", ("Dock thugs", [("", 6, 6, 6)])),
        ("Dock thugs (d8 + d6 d6), Knives d8", ("Dock thugs", [("", 8, 6, 6), ("Knives", 8)])),
        ("Thugs 2d6: Knives d8", ("Thugs", [("", 6, 6), ("Knives", 8)])),
        ("Abbot: Zealot d10 Frail d4", ABBOT),
        ("Abbot: d10 Zealot d4 Frail", ABBOT),
        ("Abbot: Zealot (d10); Frail [d4];", ABBOT),
        ("Abbot: Zealot: d10, Frail — d4", ABBOT),
        ("Abbot: Zealot-d10, Frail-d4", ABBOT),
        ("Abbot:\nZealot d10\n\nFrail d4", ABBOT),
        ("Abbot\nZealot d10\nFrail d4", ABBOT),
        ("Abbot\u00a0:\u200b Zealot\u00a0d10, Frail d4", ABBOT),
        ("Abbot, the elder: Zealot d10", ("Abbot, the elder", [("Zealot", 10)])),
        ("Аббат: Фанатик к10, Хилый Д4", ("Аббат", [("Фанатик", 10), ("Хилый", 4)])),
        ("Abbé : Force d'âme d10", ("Abbé", [("Force d'âme", 10)])),
        ("Abbot - Zealot d10, Frail d4", ABBOT),
        ("Abbot (Zealot d10, Frail d4)", ABBOT),
        ("Abbot: Zealot d10 and Frail d4", ABBOT),
        ("Abbot — Zealot d10 / Frail d4", ABBOT),
        ("Abbot: d10 Zealot & d4 Frail", ABBOT),
        ("Abbé : Zélote d10, et Frêle d4", ("Abbé", [("Zélote", 10), ("Frêle", 4)])),
        ("Abbot [Zealot d10, Frail d4]", ABBOT),
        ("Abbot (Zealot: d10, Frail: d4)", ABBOT),
        ("Abbot - Zealot: d10, Frail: d4", ABBOT),
        ("Abbot (Zealot (d10), Frail (d4))", ABBOT),
        ("Abbot: d10 Zealot + d4 Frail", ABBOT),
        ("Abbot (boss) - Zealot d10, Frail d4", ("Abbot (boss)", ABBOT[1])),
        ("Abbot (boss) (Zealot d10, Frail d4)", ("Abbot (boss)", ABBOT[1])),
        ("Abbot - the elder: Zealot d10, Frail d4", ("Abbot - the elder", ABBOT[1])),
        ("Abbot: Sword (long, rusty) d8", ("Abbot", [("Sword (long, rusty)", 8)])),
        ("Ghoul: 2 claws d4, bite d6", ("Ghoul", [("2 claws", 4), ("bite", 6)])),
        ("Hacker: C++ d8, Rank A+ d6", ("Hacker", [("C++", 8), ("Rank A+", 6)])),
        ("Guard (asleep) d6", ("Guard (asleep)", [("", 6)])),
        ("Salt and pepper — 2d6", ("Salt and pepper", [("", 6, 6)])),
        ("Guard 2: d8", ("Guard 2", [("", 8)])),
        ("Agent 12 1d6", ("Agent 12", [("", 6)])),
        ("R2-D2: Zap d6", ("R2-D2", [("Zap", 6)])),
        ("Droid K9: Bite d6", ("Droid K9", [("Bite", 6)])),
    ],
)
def test_a_line_is_read_as_it_was_meant(text, foe):
    assert read(text) == foe


@pytest.mark.parametrize(
    ("text", "reason", "part"),
    [
        ("Abbot", "foe_part_no_die", "Abbot"),
        ("Abbot:", "foe_part_no_die", "Abbot"),
        ("Abbot: Zealot 10, Frail d4", "foe_part_no_die", "Zealot 10"),
        ("Abbot: Zealotd10", "foe_part_no_die", "Zealotd10"),
        ("Abbot: Zealot d10, Frail d7", "foe_part_bad_die", "Frail d7"),
        ("Abbot: Zealot d20", "foe_part_bad_die", "Zealot d20"),
        ("Abbot: Zealot d10+2", "foe_part_modifier", "Zealot d10+2"),
        ("Guards d6 x3", "foe_part_modifier", "Guards d6 x3"),
        ("Guards d6 3", "foe_part_modifier", "Guards d6 3"),
        ("Thugs 3 d6", "foe_part_count", "Thugs 3 d6"),
        ("Abbot: Zealot d10 Frail", "foe_part_unclear", "Zealot d10 Frail"),
        *((line, "foe_part_count", line) for line in ("3 thugs d6", "Thugs x3 d6", "Thugs (3) d6", "Thugs 3 x (d6)")),
        ("3 thugs (d6)", "foe_part_count", "3 thugs (d6)"),
        ("Wolf: Bite d8/d6", "foe_part_unclear", "Bite d8/d6"),
        ("Abbot: Zealot d10, Sword (long d8", "foe_part_bracket", "Sword (long d8"),
        ("Abbot (Zealot d10, Frail d4]", "foe_part_bracket", "Abbot (Zealot d10"),
        ("Abbot: Powers (Fire d8, Ice d6)", "foe_part_unclear", "Powers (Fire d8, Ice d6)"),
        ("Thugs 0d6", "foe_part_many_dice", "Thugs 0d6"),
        ("Thugs 41d6", "foe_part_many_dice", "Thugs 41d6"),
        ("Abbot: Zealot d10, ZEALOT d4", "foe_part_twice", "ZEALOT"),
        ("Wolf: 2d8-d6", "foe_part_unclear", "2d8-d6"),
        ("3d6", "foe_needs_name", None),
        ("(3d6)", "foe_needs_name", None),
        (": Zealot d10", "foe_needs_name", None),
        ("Hydra: " + ", ".join(f"Head {name} d6" for name in "abcdefghijklm"), "foe_many_traits", None),
    ],
)
def test_a_line_that_cannot_be_read_names_the_part_at_fault(text, reason, part):
    with pytest.raises(Invalid) as refusal:
        read(text)
    assert (refusal.value.reason, refusal.value.details.get("part")) == (reason, part)


def test_a_game_that_rates_no_traits_takes_words_and_a_d20():
    assert read("Customs officer", ()) == ("Customs officer", [])
    assert read("Ogre: Club d6+1, slow, Hide d20", ()) == ("Ogre", [("Club d6+1",), ("slow",), ("Hide", 20)])
    for line in ("Clerk (nosy, tired)", "Clerk - nosy, tired", "Clerk [nosy; tired].", "Clerk, nosy, tired"):
        assert read(line, ()) == ("Clerk", [("nosy",), ("tired",)])
    assert read("Guard (asleep)", ()) == ("Guard (asleep)", [])
    assert read("Ogre: Club (long, rusty) d8", ()) == ("Ogre", [("Club (long, rusty)", 8)])
    for line in ("Clerk (nosy, tired", "Goblin d6+1", "Бандиты 3 к6", "Ogre: Fists 2 d6"):
        with pytest.raises(Invalid):
            read(line, ())


PIECES = [
    "Abbot",
    "Guard 2",
    "ё",
    "d6",
    "2d8",
    "к10",
    "3",
    ":",
    ",",
    ";",
    "(",
    ")",
    "[",
    "]",
    "-",
    "+",
    ".",
    "x",
    "\n",
    "and",
    "/",
]


@given(st.lists(st.sampled_from(PIECES), max_size=9), st.sampled_from([" ", ""]), st.sampled_from([cortex.LADDER, ()]))
def test_whatever_is_accepted_is_written_so_that_it_reads_back(pieces, gap, rated):
    try:
        foe = foes.read_line(gap.join(pieces), rated=rated)
    except Invalid:
        return
    assert foes.read_line(gap.join(pieces)) == foe
    for name in (foe.name, *(trait.name for trait in foe.traits)):
        assert (name.count("("), name.count("[")) == (name.count(")"), name.count("]"))
    assert foes.read_line(foes.line_of(foe, "к"), rated=rated) == foe
