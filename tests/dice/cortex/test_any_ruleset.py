"""Random rulesets and sheets, against the oracle and against brute force."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product
from math import prod

import pytest

from dice.services import PhysicalRoller, Refusal, cortex
from tests.dice.cortex.homebrews import SCENE, SEEDS, TRACKS, Luck, any_request, any_ruleset, any_sheet
from tests.dice.cortex.oracle import Oracle

pytestmark = pytest.mark.parametrize("seed", SEEDS)
NO_DICE = PhysicalRoller(())


def throw(sheet, request, roller, **options):
    return cortex.roll(sheet, request, roller=roller, opposition=NO_DICE, scene=SCENE, **options)


def attempts(luck):
    """Several on each sheet, so that what one roll spent or lowered tells on the next."""
    while True:
        sheet = any_sheet(luck)
        for _ in range(6):
            request = any_request(luck, sheet)
            expected = Oracle(sheet).expect(request)
            yield sheet, request, expected
            if not expected.faults:
                sheet = replace(throw(sheet, request, luck, auto=True).sheet, status="active")


def legal_attempts(luck):
    return (attempt for attempt in attempts(luck) if not attempt[2].faults)


def test_a_pool_is_refused_just_when_it_breaks_a_rule_and_for_one_that_it_breaks(seed):
    luck, met = Luck(seed), Counter()
    for sheet, request, expected in islice(attempts(luck), 600):
        refusal = cortex.why_not(lambda: throw(sheet, request, luck))  # noqa: B023
        code = refusal and refusal.code
        assert code in (expected.faults or {None}), (refusal, sheet, request)
        foretold = cortex.roll_refusal(sheet, request, scene=SCENE)
        assert (foretold and foretold.reason) == (refusal and refusal.reason)
        met[code] += 1
    assert met[None] > 100
    assert {"invalid", "incomplete_pool", "not_enough_plot_points", "off_ladder", "resource_spent"} < met.keys()


def test_a_roll_throws_the_right_dice_in_order_and_pays_for_them(seed):
    luck = Luck(seed)
    for sheet, request, expected in islice(legal_attempts(luck), 200):
        result, oracle = throw(sheet, request, luck), Oracle(sheet)
        after = result.sheet
        assert [die["die"] for die in result.outcome["dice"]] == [size for size, _id in expected.dice]
        assert [die["die"] for die in result.outcome.get("resources", ())] == expected.resources
        assert cortex.preview_pool(sheet, request, scene=SCENE).cost == expected.price
        assert after.plot_points == sheet.plot_points - expected.price + expected.earned
        assert after.traits == tuple(
            replace(
                trait,
                shift=trait.shift - (trait.id in expected.lowered),
                challenged=trait.challenged + (expected.lowered.get(trait.id) == "challenge"),
                spent=trait.spent + expected.spent[trait.id],
                shutdown=trait.shutdown or trait.id in expected.shut,
            )
            for trait in sheet.traits
        )
        grown = [oracle.size(oracle.traits[id]) for id in expected.lowered if sheet.ruleset.advancement == "growth"]
        assert list(after.growth) == sorted([*sheet.growth, *grown])
        assert {held.name: held.die for held in after.stress} == oracle.stress_after(expected.stressed)

        settled = cortex.choose(after, opposition=NO_DICE, scene=SCENE).sheet
        pushed = [request.push] if request.push else []
        assert {held.name: held.die for held in settled.stress} == oracle.stress_after(expected.stressed + pushed)
        assert sheet.ruleset.trauma or not settled.trauma


def test_the_best_readings_are_offered_and_any_legal_one_is_taken(seed):
    luck = Luck(seed)
    for sheet, request, expected in islice(legal_attempts(luck), 150):
        faces = [die.face for die in luck.throw([size for size, _id in expected.dice] + expected.resources)]
        if len(faces) > 10:
            continue
        legal, difficulty = Oracle(sheet).readings(expected, faces), luck.randint(0, 18)
        opened = throw(sheet, request, PhysicalRoller(faces), difficulty=difficulty)
        pairs = set(legal.values())
        best = [a for a in pairs if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in pairs)]
        assert [(each["total"], each["effect"]) for each in opened.outcome["options"]] == sorted(best, reverse=True)

        def stepped(pair, difficulty=difficulty):
            return min(12, pair[1] + max(0, pair[0] - difficulty) // 5 * 2), pair[0]

        wanted = max((pair for pair in pairs if pair[0] > difficulty), key=stepped, default=max(pairs))
        suggested = cortex.preview_choice(opened.sheet)
        assert (suggested["effect"], suggested["total"]) == stepped(wanted)
        assert sheet.ruleset.hack or set(suggested["picks"]) <= {"step_up"}

        indexes = range(len(expected.dice))
        guesses = [(luck.some(indexes, 0.5), luck.choice(indexes)) for _ in range(3)]
        for total, effect in [luck.choice(list(legal)), *guesses]:
            taken = None
            with suppress(Refusal):
                outcome = cortex.preview_choice(opened.sheet, cortex.Choice(total, effect, heroic=()))
                taken = outcome["total"], outcome["effect"]
            assert taken == legal.get((total, effect))


def test_the_odds_are_those_of_every_throw_of_the_real_roll(seed):
    luck = Luck(seed)
    kinds = (lambda e: e.resources, lambda e: e.keep > 2 and len(e.dice) > 2, lambda e: e.trusted)
    for is_of_kind in kinds:
        sheet, request, expected = next(
            (sheet, request, expected)
            for sheet, request, expected in legal_attempts(luck)
            if is_of_kind(expected) and prod(size for size, _id in expected.dice) * prod(expected.resources) <= 400
        )
        sizes = [size for size, _id in expected.dice] + expected.resources
        throws = product(*(range(1, size + 1) for size in sizes))
        outcomes = [throw(sheet, request, PhysicalRoller(faces), auto=True).outcome for faces in throws]
        pool, totals = cortex.preview_pool(sheet, request, scene=SCENE), Counter(each["total"] for each in outcomes)
        hitch, botch = (Fraction(sum(bool(o[name]) for o in outcomes), len(outcomes)) for name in ("hitches", "botch"))

        for against in (*range(max(totals) + 1), (4,), (6, 8), (4, 4, 10)):
            opposed = Counter([against] if isinstance(against, int) else _totals_of(against))
            margins = [(a - b, m * n) for a, m in totals.items() for b, n in opposed.items()]
            success, heroic = (
                Fraction(sum(ways for margin, ways in margins if margin >= least), len(outcomes) * opposed.total())
                for least in (1, 5)
            )
            assert cortex.odds(pool.sizes, against, **pool.terms) == cortex.Odds(success, heroic, hitch, botch)
        assert cortex.odds_table(pool.sizes, **pool.terms)[7] == cortex.odds(pool.sizes, 7, **pool.terms)


def _totals_of(dice):
    throws = product(*(range(1, die + 1) for die in dice))
    return [sum(sorted(face for face in faces if face > 1)[-2:]) for faces in throws]


def test_what_a_tray_offers_is_what_the_rules_take(seed):
    luck = Luck(seed)
    for sheet, request, _expected in islice(attempts(luck), 300):
        trimmed = cortex.trim_request(sheet, request, scene=SCENE)
        pool = cortex.preview_pool(sheet, trimmed, scene=SCENE)
        assert set(trimmed.traits) <= set(request.traits)
        at_hand = {sfx.id for sfx in cortex.sfx_choices(sheet, trimmed, scene=SCENE)}
        assert {use.name for use in trimmed.sfx} <= at_hand
        for trait in cortex.extra_trait_choices(sheet, trimmed, scene=SCENE):
            more = replace(trimmed, extra_traits=(trait.id,))
            assert cortex.preview_pool(sheet, more, scene=SCENE).cost == pool.cost + 1


def lasting(trait):
    """A temporary step may go, where the new set has nothing to take it back."""
    return replace(trait, set="", shift=0)


def test_no_change_of_ruleset_and_no_match_loses_a_trait(seed):
    luck = Luck(seed)
    for start, _request, _expected in islice(attempts(luck), 5, 400, 6):
        sheet = start
        for _ in range(4):
            ruleset = any_ruleset(luck)
            match = cortex.suggest_match(sheet, ruleset)
            targets = [new for new in match.values() if new]
            assert len(set(targets)) == len(targets)
            assert all(match[key] == key for key in match if key in ruleset.by_key)
            if luck.maybe():
                match = {key: luck.choice([None, *ruleset.by_key]) for key in match}
            result = cortex.move_sets(cortex.under(sheet, ruleset), match)
            for old, new in zip(sheet.traits, result.sheet.traits, strict=True):
                top = sheet.parent_of(old) or old
                stayed = new.set == old.set and top.name in result.outcome["stayed"]
                assert new.set == (match[old.set] or old.set) or stayed
                assert new.set in ruleset.by_key or result.sheet.titles[new.set] == sheet.titles[old.set]
            sheet = result.sheet
            assert list(map(lasting, sheet.traits)) == list(map(lasting, start.traits))
            assert cortex.clean_sheet(sheet) == sheet


def any_action(luck, sheet):
    trait, other = luck.choices(sheet.traits, k=2)
    sfx = luck.choice([sfx.id for each in sheet.traits for sfx in each.sfx] or ["none"])
    challenged = next((each.id for each in sheet.traits if each.challenged), trait.id)
    by, ruleset = luck.choice((1, -1)), any_ruleset(luck)
    rolling = [
        lambda: throw(sheet, any_request(luck, sheet), luck, difficulty=luck.choice((None, 3, 12))),
        lambda: cortex.choose(sheet, cortex.Choice(extra_total=luck.maybe(0.2)), opposition=NO_DICE),
    ]
    return luck.choice(
        [
            *rolling * 5,
            lambda: cortex.reroll(sheet, sfx, roller=luck),
            lambda: cortex.use_sfx(sheet, sfx),
            lambda: cortex.shut_down(sheet, trait.id, limit=True),
            lambda: cortex.restore_trait(sheet, trait.id),
            lambda: cortex.regain_resource(sheet, trait.id),
            lambda: cortex.return_resources([sheet]),
            lambda: cortex.count(sheet, trait.id, by=by),
            lambda: cortex.rewrite_statement(sheet, challenged, str(luck.random())),
            lambda: cortex.keep_statement(sheet, challenged, raised=luck.choice((None, other.id))),
            lambda: cortex.step(sheet, trait.set, trait.id, by),
            lambda: cortex.step(sheet, "stress", luck.choice(TRACKS), by),
            lambda: cortex.advance(sheet, trait.set, trait.id, roller=luck, opposition=luck),
            lambda: cortex.rest(sheet),
            lambda: cortex.move_sets(cortex.under(sheet, ruleset), cortex.suggest_match(sheet, ruleset)),
        ]
    )()


def test_no_run_of_actions_leaves_an_unsound_sheet_or_a_stuck_roll(seed):
    luck = Luck(seed)
    for sheet in (each for _ in range(12) if (each := any_sheet(luck)).traits):
        for _ in range(60):
            result = None
            with suppress(Refusal):
                result = any_action(luck, sheet)
            if result and result.sheets:
                sheet = result.sheet
                assert json.loads(json.dumps(result.outcome)) == result.outcome
                assert cortex.clean_sheet(sheet) == sheet
            if roll := sheet.open_roll:
                assert cortex.OpenRoll.from_json(json.loads(json.dumps(roll.to_json()))) == roll
                assert cortex.choose(sheet, opposition=NO_DICE).sheet.open_roll is None
                for each in cortex.rerolls(sheet):
                    assert cortex.reroll(sheet, each.id, roller=luck).sheet.open_roll.rerolled_by[-1] == each.id
