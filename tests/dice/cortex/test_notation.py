import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.refusals import word
from dice.services import Invalid, cortex
from tests.dice.cortex.examples import refused

READ = {
    (8, 8, 6): [
        *("2d8 d6", "d8+d8+d6", "8, 8, 6", "8+8+6", "8/8/6", "d8 8 d6", "d8, 8, 6", "8 8 d6", "2 d8 d6", "2 d8 1 d6"),
        *("2xd8 d6", "2 x d8 + d6", "2×d8, d6", "2*d8 d6", "2хк8 к6", "d8x2 d6", "d8 ×2 d6", "d8 x 2, d6", "2x d8 d6"),
        *("2Д8 Д6", "2 К8 и к6", "два к8 к6", "two d8s and a d6", "deux d8 et un d6", "2 dés 8, d6"),
        *("Two d8 and a d6", "Два к8 и к6", "two d8 Might, d6 Rope"),
        *("2 dés à 8 faces + d6", "2 кубика к8, к6", "2 d 8 d 6", "2d8. d6.", "2d8 d6…", "`2d8 d6`", "**2d8** d6?"),
        *("２ｄ８　ｄ６", "2\xa0d8\u202fd6", "\ufeff2d\u200b8 d6\u200e", "d8\td8\r\nd6\r\n", "- d8 Might\n- d8\n- d6"),
        *(
            "/roll 2d8 d6",
            "!r 2 d8 d6",
            "{d8,d8,d6}",
            "[2d8] [d6]",
            "d8/d8/d6",
            "d8|d8 & d6",
            "Might=d8; Duty: d8 — d6",
        ),
        *(
            "Mind 8 Duty 8 Rope 6",
            "Mind (8), Duty (8), Rope (6)",
            "8 (Agent 12) 8 6",
            "8 R2-D2 8 6",
            "8 8 6 # 10 coins",
        ),
    ],
    (8, 6): [
        *("d8 Agent 12 d6", "Agent 12 d8, Rope d6", "d8 Agent 007 d6", "d8 Agent 47, d6", "d8 Level 3, d6"),
        *(
            "d8 R2-D2 d6 R5-D4",
            "d8 C-3PO d6 AK-47",
            "d8 B12 d6 M4",
            "d8 4th Legion d6",
            "к8 12-й полк к6",
            "d8 2ème chance d6",
        ),
        *(
            "d8 (10 coins) d6",
            "d8 [Sword +1] d6",
            "d8 «Агент 12» d6",
            'd8 "12 Monkeys" d6',
            "d8 Room #4 d6",
            "d8 C# d6",
        ),
        *("d8 d6 # for 10 coins", "d8 d6 // 12 left", "d8 d6 # it was a d10", "d8 # Might\nd6 # Rope", "d8 d6#why"),
        *("d8 d6 for 10 coins", "d8 d6 vs 12", "d8 — Agent 12 d6", "d8 Two Swords d6", "к8 Дом № 4, к6", "d8 d6 🎲"),
        *("d8 Chapter Two d6 Rope", "Rage against d8 Body d6", "к8 к6 за 10 монет", "d8 d6 pour 10 pièces"),
    ],
    (6, 6, 6, 6): ["4 dés à 6 faces", "4d6", "4 dés 6", "4 dice d6", "4 кубика к6"],
    (8, 10): ["8 Mind 10 Pirate"],
    (8,): ["d8 Agent 12", "8", "d8."],
}
REFUSED = {
    "count_or_die": [
        "4 d6",
        "8 d6",
        "d8 4 d6",
        "d8, 6 d6",
        "4 к6",
        "4 d 6",
        "8 Dice 10 Pirate",
        "8 Кости 10 Пират",
        "8 Dés 6 Corde",
        "8 Dice d10 Pirate",
        "8 dice 10 pirate",
    ],
    "bonus_or_die": ["2d8+4", "2d8 + 4", "2d8 +4", "4+2d8", "d8 Might + 6", "2к8＋4"],
    "no_modifier": ["2d8+3", "2d8 -1", "2d8 - 4", "2d8 −4", "2d8 – 4", "d12/4", "8 8 -6"],
    "label_or_die": [
        "d8 12 Monkeys",
        "8 Mind d10 Pirate",
        "d8, Rope 6",
        "d8 (12)",
        "d8 cost: 10",
        "d8 and 6",
        "d8 Mind 8 Pirate 6 Rope",
        "d8 Mind 10 Pirate",
    ],
    "label_or_count": [
        "d8 Level 3 d6",
        "Might 2 d8",
        "d8 Plan two d6",
        "Roll Two d8",
        "d8, Mob Three d6",
        "d10 With Two d6",
        *("Mind d8, Six d6", "d8 Six d6", "Four d8 Mind d6", "к8 Два к6"),
    ],
    "comment_or_dice": ["d8 #Might d6 #Rope", "d8 # Might d6 # Rope", "d8 # d6", "d8 // 2d6"],
    "two_pools": ["2d8 vs 2d6", "2к8 против 2к6"],
    "unreadable_dice": [
        *("2d8kh1", "d8!", "2d8-1", "d8d6", "d8 2d", "d8 d%", "d8 Mightd6", "d8 d1O", "d8 d 6", "d8 Might x2", "2x8"),
        *("d8 в6", "d8 2W6", "d8 r6", "8 Mind10", "8-8-6", "0 d8", "007 d8", "2d8x2", "d8 8-6", "d8 1.5"),
    ],
    "bad_die": ["d8 7", "2 8", "1,5d8"],
    "too_many_dice": ["41 d8", "d8x41"],
}


@pytest.mark.parametrize(("typed", "pool"), [(typed, pool) for pool, ways in READ.items() for typed in ways])
def test_a_pool_is_read_however_it_is_typed(typed, pool):
    assert cortex.parse_pool(typed) == pool


@pytest.mark.parametrize(("typed", "reason"), [(typed, reason) for reason, ways in REFUSED.items() for typed in ways])
def test_what_has_two_readings_or_none_is_refused(typed, reason):
    with refused("invalid", reason):
        cortex.parse_pool(typed)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("d10, 4 d6", ["“4 d6”", "4d6", "d4 and d6"]),
        ("d6 2d8+4", ["“2d8+4”", "4 to the total", "d4 to the pool"]),
        ("d8 Level 3 d6", ["“Level 3 d6”", "3d6", "label"]),
    ],
)
def test_a_refusal_names_both_readings(typed, readings):
    with pytest.raises(Invalid) as refusal:
        cortex.parse_pool(typed)
    assert [reading for reading in readings if reading not in word(refusal.value)] == []


@pytest.mark.parametrize(
    ("typed", "difficulty"),
    [("８", 8), ("8.", 8), ("(8)", 8), ("8 # dark", 8), ("Very hard", (12, 12)), ("2 d8", (8, 8))],
)
def test_a_difficulty_is_read_however_it_is_typed(typed, difficulty):
    assert cortex.parse_difficulty(typed) == difficulty


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("DC 12", "number_or_die"), ("сложность 8", "number_or_die"), ("−3", "bad_difficulty"), ("2d8+4", "bonus_or_die")],
)
def test_a_difficulty_with_two_readings_is_refused(typed, reason):
    with refused("invalid", reason):
        cortex.parse_difficulty(typed)


PIECES = ["d8", "2d6", "d", "4", "8", "2", "0", "Agent", "two", "vs", "and", "x", *' +-,:/()"#.\n\r\x85²٨']


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8), st.sampled_from(["", " "]))
def test_any_text_is_read_or_refused_in_words(pieces, gap):
    for parse in (cortex.parse_pool, cortex.parse_difficulty):
        try:
            read = parse(gap.join(pieces))
        except Invalid as refusal:
            assert word(refusal)
        else:
            assert isinstance(read, int) or set(read) <= set(cortex.LADDER)
