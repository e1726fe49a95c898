"""`supers` and `classic`, from the start of a session to advancement: the GM on a laptop, two players on phones."""

from collections import Counter
from itertools import product

from playwright.sync_api import expect

from tests.browser.evenings.test_campaign import end_session, enter, prepare
from tests.browser.evenings.test_cortex import pick, reads, trait
from tests.support.evening import LoadedDice, button, counting_clicks
from tests.support.tables import playing


def dialog(page):
    return page.locator("dialog[open]")


def tap(within, name):
    within.locator("label.chip:visible", has_text=name).click()


def shows(pages, selector, text):
    for page in pages:
        expect(page.locator(selector)).to_have_text(text)


def totals(dice):
    """How many throws give each total, counted here so that the tray's odds have a second opinion."""
    throws = product(*(range(1, size + 1) for size in dice))
    return Counter(sum(face for face in sorted(faces)[-2:] if face > 1) for faces in throws)


def chance(pool, difficulties):
    mine = totals(pool)
    wins = sum(mine[total] * count for total in mine for number, count in difficulties.items() if total > number)
    return f"{wins / (mine.total() * sum(difficulties.values())):.0%}"


class Evening:
    """The preset's two ready-made characters. Each part starts from what the last left."""

    def __init__(self, visit, dice, preset, gm, *players):
        table, *cast = playing(gm, preset, *players)
        self.dice, self.screen = dice, visit(table.path, gm, size="desktop")
        self.phones = [visit(each.path, each.person) for each in cast]
        self.cards = {
            phone: self.screen.locator(f"#card-{each.id}") for phone, each in zip(self.phones, cast, strict=True)
        }
        self.everyone, self.call = [self.screen, *self.phones], self.screen.locator("#call-test")

    def start(self, scene, **prepared):
        self.screen.locator("#to-preparing").click()
        prepare(self.screen, scene, **prepared)
        self.screen.locator(".back").click()
        self.screen.locator("#start-session").click()
        expect(self.screen.locator("#end-session")).to_be_visible()
        button(self.screen, f"Start the scene: {scene}").click()
        for phone in self.phones:
            expect(phone.locator("#scene-above")).to_contain_text(prepared["text"])

    def choose_only(self, name):
        for box in self.call.locator("[name=characters]").all():
            box.uncheck()
        self.call.get_by_role("checkbox", name=name).check()

    def roll(self, phone, *faces):
        before = phone.evaluate("document.querySelector('.result')?.dataset.roll ?? ''")
        expect(phone.locator("#pool .die")).to_have_count(len(faces))
        self.dice.will_show(*faces)
        phone.locator("#roll").click()
        expect(phone.locator(f".result:not([data-roll='{before}'])")).to_be_visible()

    def keep(self, phone, total):
        button(phone, f"Keep {total}").click()
        expect(phone.locator(".result.settled")).to_be_visible()

    def has_points(self, phone, count):
        expect(phone.locator("#counter b")).to_have_text(str(count))
        expect(self.cards[phone].locator(".cortex-card > .stepper b")).to_have_text(str(count))

    def buy_the_hitch(self, phone, use, name):
        with counting_clicks(self.screen) as buying:
            button(self.cards[phone], "Buy 1 hitch").click()
            button(dialog(self.screen).get_by_role("group", name=use), name).click()
            expect(button(self.cards[phone], "Buy 1 hitch")).to_be_hidden()
            expect(dialog(self.screen)).to_be_hidden()
        assert buying.clicks == 2

    def has_complications(self, phone, *held):
        expect(phone.locator("#complications .track > :is(.die, .name)")).to_have_text(list(held))
        expect(self.cards[phone].locator(".complication > :is(.die, span)")).to_have_text(list(held))

    def end_the_scene(self):
        button(self.screen, "End scene").click()
        for phone in self.phones:
            expect(phone.locator("#scene-above .foes")).to_be_hidden()


class Supers(Evening):
    def doom_is(self, *dice):
        shows(self.everyone, "#doom .doom-dice > .die, #doom .doom-dice > label .die", list(dice))

    def the_announcer_appears(self):
        self.kiln, self.late = self.phones
        self.screen.locator("#doom-menu > summary").click()
        self.screen.locator("#add-doom-12").click()
        self.doom_is("d6", "d6", "d12")
        self.start("The radio mast", text="Every screen smiles.", foe="Announcer: Hypnotic voice d10, Static d8")
        self.doom_is("d6", "d6")
        shows(self.phones, "#scene-above .foes .name", ["Announcer"])
        button(self.screen, "Turn order").click()
        button(dialog(self.screen), "Madam Kiln").click()
        expect(self.kiln.locator("#whose-turn")).to_contain_text("Your turn")
        expect(self.late.locator("#whose-turn")).to_contain_text("Madam Kiln")
        expect(self.late.locator("#who-is-next")).to_be_hidden()
        expect(self.cards[self.kiln]).to_contain_text("Has the turn")

    def kiln_acts_and_the_doom_pool_reacts(self):
        screen, kiln = self.screen, self.kiln
        self.choose_only("Madam Kiln")
        tap(screen.locator("#scene"), "Static")
        button(self.call, "Against the doom pool").click()
        expect(self.cards[kiln]).to_contain_text("To act")
        expect(kiln.locator("#to-beat b")).to_have_text("2d6 d8")
        pick(kiln, "In a team", "Union steward", "White heat", "Brawling")
        expect(kiln.locator("#pool .die")).to_have_text(["d10", "d8", "d8", "d10"])
        self.roll(kiln, 7, 1, 3, 6)
        reads(kiln, "Keep a total, and then 2d6 d8 must roll higher.")
        # A tie goes to whoever acts.
        self.dice.will_show(5, 2, 8)
        self.keep(kiln, 13)
        reads(kiln, "Success", "13 against 13", "effect die d8", "1 hitch")
        expect(kiln.locator("#opposed .face")).to_have_count(3)
        expect(self.cards[kiln].locator(".last")).to_contain_text("Success")
        expect(self.late.locator("#log > li:visible").first).to_contain_text("In a team, Union steward")

    def her_hitch_feeds_the_doom_pool(self):
        self.has_points(self.kiln, 2)
        self.buy_the_hitch(self.kiln, "Doom pool", "Add d8")
        self.doom_is("d6", "d6", "d8")
        self.has_points(self.kiln, 3)

    def the_announcer_entrances_latecomer(self):
        screen, late = self.screen, self.late
        button(self.kiln.locator("#who-is-next"), "Announcer").click()
        shows(self.phones, "#whose-turn .badge", "Announcer")
        expect(self.call.get_by_role("radio", name="The opposition")).to_be_checked()
        self.choose_only("Latecomer")
        tap(screen.locator("#scene"), "Hypnotic voice")
        screen.locator("#stake-complication").fill("Entranced")
        self.dice.will_show(2, 3, 4, 7)
        button(self.call, "Against the doom pool").click()
        expect(late.locator("#prompt-test")).to_contain_text("At stake: Entranced.")
        expect(late.locator("#to-beat b")).to_have_text("11")

        screen.locator("#spend-doom-button").click()
        tap(dialog(screen), "d8")
        self.dice.will_show(6)
        button(dialog(screen), "Against Latecomer").click()
        expect(late.locator("#to-beat b")).to_have_text("13")
        self.doom_is("d6", "d6")

        pick(late, "Alone", "Night courier", "Speed")
        self.roll(late, 3, 5, 7)
        self.keep(late, 12)
        reads(late, "Failure", "12 against 13")
        self.has_complications(late, "d8", "Entranced")

    def latecomer_ends_the_round_and_both_earn_xp(self):
        kiln, late = self.phones
        button(self.screen.locator("#who-is-next"), "Latecomer").click()
        expect(late.locator("#who-is-next")).to_contain_text("Who opens round 2?")
        late.get_by_role("button", name="to save a stranger").click()
        expect(late.locator("#milestones")).to_contain_text("Earned in this scene")
        expect(self.cards[late]).to_contain_text("5 XP")
        button(late.locator("#who-is-next"), "Madam Kiln").click()
        shows(self.phones, "#whose-turn small", "Round 2")
        for trigger, xp in (("who has no powers", 5), ("reopen the foundry", 15)):
            kiln.get_by_role("button", name=trigger).click()
            expect(kiln.locator("#xp b")).to_have_text(str(xp))
        expect(kiln.locator("#milestones")).to_contain_text("Completed")

    def the_scene_and_the_session_end(self):
        self.end_the_scene()
        for page in self.everyone:
            expect(page.locator("#whose-turn, #who-is-next")).to_have_count(0)
        expect(self.late.locator("#milestones")).not_to_contain_text("Earned in this scene")
        self.has_complications(self.late, "d8", "Entranced")
        end_session(self.screen, "Off the air", "The mast fell.")
        expect(self.screen.locator("#summary")).to_contain_text("Entranced")

    def kiln_spends_her_xp(self):
        kiln = self.kiln
        expect(kiln.locator("#last-time")).to_contain_text("The mast fell.")
        button(kiln.locator("#last-time"), "Advance").click()
        expect(kiln.locator("#funds")).to_contain_text("15 XP")
        dialog(kiln).get_by_text("Specialties: step a trait up").click()
        dialog(kiln).get_by_role("button", name="Brawling").click()
        expect(trait(kiln, "Brawling")).to_have_text("d10")
        expect(kiln.locator("#xp b")).to_have_text("5")
        expect(self.late.locator("#log > li:visible").first).to_contain_text("Brawling d8 → d10")


def test_a_session_of_supers(visit, gm, ann, bob, monkeypatch):
    evening = Supers(visit, LoadedDice(monkeypatch), "supers", gm, ann, bob)
    evening.the_announcer_appears()
    evening.kiln_acts_and_the_doom_pool_reacts()
    evening.her_hitch_feeds_the_doom_pool()
    evening.the_announcer_entrances_latecomer()
    evening.latecomer_ends_the_round_and_both_earn_xp()
    evening.the_scene_and_the_session_end()
    evening.kiln_spends_her_xp()
    assert (list(evening.dice.faces), [phone.loads for phone in evening.phones]) == ([], [1, 1])


class Classic(Evening):
    def call_test(self, *faces):
        self.dice.will_show(*faces)
        self.call.locator(".difficulties button").nth(2).click()

    def clock_shows(self, done, beats):
        for page in self.everyone:
            expect(page.get_by_role("img", name=f"Steps done: {done} of 2")).to_be_visible()
            expect(page.get_by_role("img", name=f"Beats left: {beats}")).to_be_visible()

    def both_are_blinded_by_their_hitches(self):
        screen = self.screen
        self.ines, self.osric = ines, osric = self.phones
        self.start("The icefall", text="The sun is low.", foe="Rival diggers 3d6")
        shows(self.everyone, "#bank b", "2")
        pick(osric, "Disgraced professor", "Mind", "Healing")
        self.roll(osric, 1, 8, 6)
        button(self.cards[osric], "Buy 1 hitch").click()
        enter(dialog(screen).get_by_role("textbox", name="A complication for Osric Bell"), "Snow-blind")
        self.has_complications(osric, "d6", "Snow-blind")
        self.has_points(osric, 2)
        pick(ines, "Mountain guide", "Body", "Athletics")
        self.roll(ines, 5, 1, 4)
        self.buy_the_hitch(ines, "A complication for Ines Calder", "Snow-blind")
        self.has_complications(ines, "d6", "Snow-blind")
        self.has_points(ines, 3)
        shows(self.everyone, "#bank b", "2")

    def ines_weighs_her_chances(self):
        ines = self.ines
        ines.locator("#difficulties > summary").click()
        ines.locator(".difficulty-menu button", has_text="2d8").click()
        expect(ines.locator("#odds")).to_have_text(f"{chance([8, 10, 10], totals([8, 8]))}to win")
        tap(ines.locator("#against"), "Snow-blind")
        expect(ines.locator("#odds")).to_have_text(f"{chance([8, 10, 10], totals([8, 8, 6]))}to win")

    def she_climbs_against_the_clock_with_a_lent_die(self):
        screen, ines, osric = self.everyone
        button(screen, "Timed test").click()
        for label, text in (("Name", "Before dark"), ("Steps", "2"), ("Beats", "2")):
            dialog(screen).get_by_label(label).fill(text)
        button(dialog(screen), "Start the timed test").click()
        self.clock_shows(done=0, beats=2)
        self.choose_only("Ines Calder")
        tap(self.call.get_by_role("group", name="Add to the opposition: Ines Calder"), "Snow-blind")
        self.call_test(5, 2, 4)
        expect(ines.locator("#prompt-test")).to_contain_text("Snow-blind")
        expect(ines.locator("#to-beat b")).to_have_text("9")
        expect(ines.locator("#odds")).to_have_text(f"{chance([8, 10, 10], {9: 1})}to win")

        button(osric.locator("#set-scene"), "Help").click()
        dialog(osric).get_by_role("button", name="Lore").click()
        expect(ines.locator("#joining .loan")).to_contain_text("Lent by Osric Bell")
        expect(self.cards[ines]).to_contain_text("lent by Osric Bell")
        expect(ines.locator("#odds")).to_have_text(f"{chance([8, 10, 10, 10], {9: 1})}to win")
        self.roll(ines, 7, 3, 2, 9)
        self.keep(ines, 16)
        reads(ines, "Heroic", "16 against 9")
        expect(ines.locator("#hero-dice .die")).to_have_text(["d8"])
        expect(self.cards[ines].locator(".hero-dice .die")).to_have_text(["d8"])
        expect(ines.locator("#joining .loan")).to_be_hidden()
        self.clock_shows(done=1, beats=2)

    def her_hero_die_beats_the_bank(self):
        screen, ines = self.screen, self.ines
        self.choose_only("Ines Calder")
        tap(self.call.get_by_role("group", name="Add to the opposition: Ines Calder"), "Snow-blind")
        self.call_test(5, 4, 3)
        expect(ines.locator("#to-beat b")).to_have_text("9")
        screen.locator("#spend-bank-button").click()
        button(dialog(screen), "Against Ines Calder").click()
        expect(ines.locator("#to-beat b")).to_have_text("12")
        shows(self.everyone, "#bank b", "1")
        self.roll(ines, 6, 4, 2)
        reads(ines, "Failure", "10 against 12")
        self.dice.will_show(5)
        ines.locator("#hero-8 button").click()
        self.keep(ines, 15)
        reads(ines, "Success", "15 against 12")
        self.has_points(ines, 2)
        expect(ines.locator("#hero-dice .die")).to_have_count(0)
        expect(screen.get_by_role("group", name="Before dark")).to_contain_text("A clean win")
        expect(self.osric.locator("#shared .timed-test")).to_be_hidden()

    def osric_treats_his_eyes(self):
        osric = self.osric
        button(osric.locator("#complications"), "Recovery").click()
        self.dice.will_show(3, 2, 4)
        dialog(osric).get_by_role("button", name="Snow-blind").click()
        expect(osric.locator("#to-beat b")).to_have_text("7")
        self.roll(osric, 5, 2, 4)
        reads(osric, "Success", "9 against 7")
        self.has_complications(osric)
        self.has_complications(self.ines, "d6", "Snow-blind")

    def the_session_is_recalled_in_the_next_and_spent(self):
        screen, ines, osric = self.everyone
        self.end_the_scene()
        end_session(screen, "The icefall", "Up before dark.")
        expect(screen.locator("#summary")).to_contain_text("Before dark")
        screen.locator(".back").first.click()
        screen.locator("#start-session").click()
        shows(self.everyone, "#bank b", "2")
        for phone in self.phones:
            expect(phone.locator("#session-records .record")).to_contain_text("The icefall")
        ines.locator("#session-records").get_by_role("button", name="Recall").click()
        expect(ines.locator("#session-records .record")).to_contain_text("Recalled")
        self.has_points(ines, 3)

        ines.locator("#spend-sessions").click()
        expect(dialog(ines).locator(".offer", has_text="Skills: step a trait up")).to_contain_text("Short by 2")
        dialog(ines).get_by_text("Assets: step a trait up").click()
        dialog(ines).get_by_role("button", name="Ice axe").click()
        expect(trait(ines, "Ice axe")).to_have_text("d10")
        expect(ines.locator("#session-records .held b")).to_have_text("0")
        expect(osric.locator("#session-records .held b")).to_have_text("1")
        for page in (screen, osric):
            expect(page.locator("#log > li:visible").first).to_contain_text("Ice axe d8 → d10")


def test_two_sessions_of_classic(visit, gm, ann, bob, monkeypatch):
    evening = Classic(visit, LoadedDice(monkeypatch), "classic", gm, ann, bob)
    evening.both_are_blinded_by_their_hitches()
    evening.ines_weighs_her_chances()
    evening.she_climbs_against_the_clock_with_a_lent_die()
    evening.her_hero_die_beats_the_bank()
    evening.osric_treats_his_eyes()
    evening.the_session_is_recalled_in_the_next_and_spent()
    assert (list(evening.dice.faces), [phone.loads for phone in evening.phones]) == ([], [1, 1])
