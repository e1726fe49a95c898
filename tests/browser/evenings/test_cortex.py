"""An evening of Cortex in Russian: the GM on a laptop, and three players on phones who join by link."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.evening import (
    LoadedDice,
    button,
    counting_clicks,
    create_character,
    join,
    start_campaign,
)

# Three d8 on the starting sheet.
EVEN_POOL = ("Вдали от дома", "Ловкость", "Свобода")


def pick(sheet, *names):
    for name in names:
        sheet.locator("#traits label.pick", has_text=name).click()


def answer(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).first.click()


def reads(sheet, *phrases):
    for phrase in phrases:
        expect(sheet.locator(".result")).to_contain_text(phrase, use_inner_text=True)


def keep(sheet, total):
    button(sheet, f"Оставить {total}").click()
    expect(sheet.locator(".result.settled")).to_be_visible()


def held(sheet, stress):
    return sheet.get_by_role("group", name=stress, exact=True).locator(".held")


def trait(sheet, name):
    return sheet.locator(".trait", has_text=name).locator(".pick .die")


class Evening:
    """Its scenes, in order. Each starts from what the last left on the sheets."""

    def __init__(self, visit, gm, dice):
        self.visit, self.gm, self.dice, self.clicks = visit, gm, dice, {}
        self.screen = visit("/", gm, size="desktop", locale="ru")

    def card(self, name):
        return self.screen.get_by_role("article", name=name)

    def roll(self, sheet, *faces):
        before = sheet.evaluate("document.querySelector('.result')?.dataset.roll ?? ''")
        self.dice.will_show(*faces)
        sheet.locator("#roll").click()
        expect(sheet.locator(f".result:not([data-roll='{before}'])")).to_be_visible()

    def take_turn(self, sheet, *against):
        self.dice.will_show(*against)
        button(sheet, "Сделать ход").click()
        expect(sheet.locator("#prompt-test")).to_contain_text("принимает Вызов «Тролль»")

    def arrive(self, link, player, character):
        page = self.visit(link, locale="ru")
        with counting_clicks(page) as self.clicks["joining"]:
            join(page, player)
            create_character(page, character)
        expect(self.card(character)).to_contain_text(player)
        return page

    def the_players_join(self):
        link = start_campaign(self.screen, "Соляной тракт", game="cortex")
        self.mira = self.arrive(link, "Аня", "Мира")
        expect(self.card("Мира")).to_contain_text("Всегда держит слово")
        # Each of the others would be offered another hero, but the GM has everybody start as Mira does.
        self.gm.post(f"{urlsplit(self.mira.url).path}use-as-template/")
        self.lev, self.yara = self.arrive(link, "Борис", "Лев"), self.arrive(link, "Вера", "Ярослава")

    def mira_tries_the_dice_and_the_gm_buys_her_hitch(self):
        mira = self.mira
        with counting_clicks(mira) as self.clicks["first roll"]:
            pick(mira, *EVEN_POOL)
            self.roll(mira, 5, 6, 2)
        assert mira.evaluate("scrollY") == 0
        reads(mira, "результат 11", "кость эффекта d8", "без неудач")
        expect(self.card("Мира").locator(".last > b")).to_have_text("11")
        with counting_clicks(mira) as self.clicks["repeat roll"]:
            self.roll(mira, 1, 4, 3)
        reads(mira, "результат 7", "кость эффекта d4", "1 неудача")
        button(self.card("Мира"), "Выкупить 1 неудачу").click()
        answer(self.screen, "Гнев")
        expect(held(mira, "Гнев")).to_have_text("d6")
        expect(mira.locator("#counter b")).to_have_text("2")

    def lev_undoes_a_slip_of_the_finger(self):
        lev = self.lev
        with counting_clicks(lev) as self.clicks["step"]:
            lev.locator("label.pick", has_text="Воля").click()
            button(lev, "Повысить: Воля").click()
            expect(trait(lev, "Воля")).to_have_text("d8")
        button(lev.locator("#toast"), "Отменить").click()
        expect(trait(lev, "Воля")).to_have_text("d6")
        expect(self.screen.locator("#log .undone")).to_contain_text("Воля d6 → d8")

    def the_gm_calls_a_test_and_lev_gives_in(self):
        screen, lev = self.screen, self.lev
        lev.locator("#private-note").scroll_into_view_if_needed()
        button(screen, "Все").click()
        screen.locator("#stake").select_option(label="Страх")
        self.dice.will_show(1, 8)
        screen.get_by_role("button", name="Обычная").click()
        expect(screen.locator("[data-waiting]")).to_have_text(["Сложность 8"] * 3)
        expect(lev.locator("#prompt-test")).to_be_in_viewport(ratio=1)
        button(lev, "Сдаться").click()
        answer(lev, "Сомнения")
        expect(self.card("Лев").locator(".hurt")).to_have_text(["d6Сомнения"])

    def yara_hinders_herself_goes_all_out_and_is_a_hero(self):
        yara = self.yara
        pick(yara, "Всегда держит слово", "Сила", "Долг")
        yara.locator("#hinder").check()
        yara.locator("#all-out").check()
        expect(yara.locator("#pool .die")).to_have_text(["d4", "d10", "d10", "d10", "d10"])
        self.roll(yara, 2, 9, 9, 3, 4)
        reads(yara, "Героический Успех", "18 против 8")
        yara.locator("#heroic-2").select_option(label="Повысить: Потёртая карта")
        reads(yara, "Потёртая карта d6 → d8")
        keep(yara, 18)
        reads(yara, "кость эффекта d12")
        expect(trait(yara, "Сила")).to_have_text("d8")
        expect(yara.locator("#growth .die")).to_have_text(["d10"])
        expect(yara.locator("#counter b")).to_have_text("2")

    def mira_pushes_trusts_her_sword_and_buys_an_opportunity(self):
        mira = self.mira
        pick(mira, "Фехтование")
        mira.locator("#move-push").click()
        expect(mira.locator("#pool .die")).to_have_count(5)
        mira.locator("#trust").check()
        self.roll(mira, 5, 4, 2, 2)
        reads(mira, "Успех", "9 против 8", "кость эффекта d6", "Гнев d6 → d8")
        button(mira.locator(".result"), "Купить возможность").click()
        answer(mira, "Понизить: Гнев")
        expect(held(mira, "Гнев")).to_have_text("d6")
        expect(mira.locator("#counter b")).to_have_text("1")
        pick(mira, "Фехтование")

    def the_party_meets_a_troll(self):
        screen, mira, lev, yara = self.screen, self.mira, self.lev, self.yara
        troll = screen.locator(".challenge-dice .die")
        button(screen, "Новый Вызов").click()
        screen.locator("#challenge-name").fill("Тролль")
        screen.locator("#challenge-dice").fill("к6 2к8")
        screen.locator("#challenge-stake").select_option(label="Раны")
        button(screen, "Начать Вызов").click()
        expect(troll).to_have_text(["d8", "d8", "d6"])

        with counting_clicks(mira) as self.clicks["Challenge turn with a die to aim at"]:
            self.take_turn(mira, 2, 3, 2)
            self.roll(mira, 4, 4, 2)
            reads(mira, "Тролль теряет d6")
            keep(mira, 8)
        expect(troll).to_have_text(["d8", "d8"])

        button(screen.locator(".challenge"), "Стресс в сложность").click()
        self.dice.will_show(7, 7, 6)
        answer(screen, "Сомнения")
        expect(lev.locator("#prompt-test .face")).to_have_count(3)
        pick(lev, *EVEN_POOL)
        self.roll(lev, 2, 3, 2)
        reads(lev, "Провал", "5 против 14", "Раны d6")

        self.take_turn(yara, 2, 2)
        self.roll(yara, 3, 2, 4)
        keep(yara, 5)
        expect(troll).to_have_text(["d8"])

    def the_troll_strikes_back_and_falls_in_the_second_round(self):
        screen, mira, lev, yara = self.screen, self.mira, self.lev, self.yara
        button(screen, "Атаковать").click()
        answer(screen, "Лев")
        expect(lev.locator("#prompt-test")).to_contain_text("Тролль атакует")
        self.roll(lev, 2, 3, 3)
        lev.locator("#buy-total").click()
        self.dice.will_show(7)
        keep(lev, 8)
        reads(lev, "Удар отражён", "8 против 7", "PP 1 → 0")
        expect(screen.locator(".challenge")).to_contain_text("Раунд 2")

        with counting_clicks(mira) as self.clicks["Challenge turn"]:
            self.take_turn(mira, 3)
            self.roll(mira, 3, 4, 2)
        expect(screen.locator(".challenge-dice .die")).to_have_text(["d6"])
        self.take_turn(yara, 2)
        self.roll(yara, 3, 3, 2)
        expect(screen.locator("#last-challenge")).to_contain_text("Преодолён")
        expect(lev.locator("#prompt .prompt")).to_have_count(0)

    def mira_picks_a_quarrel_with_lev_and_loses(self):
        mira, lev = self.mira, self.lev
        button(mira, "Состязание").click()
        mira.get_by_role("dialog").get_by_label("Гнев").check()
        answer(mira, "Лев")
        expect(lev.locator("#prompt-test")).to_contain_text("Состязание")
        self.roll(mira, 3, 4, 2)
        expect(lev.locator("#prompt-test")).to_contain_text("нужно превзойти 7")
        self.roll(lev, 5, 4, 2)
        expect(mira.locator("#prompt-test")).to_contain_text("нужно превзойти 9")
        self.roll(mira, 2, 2, 2)
        reads(mira, "Провал", "Гнев d6 → d8")
        expect(mira.locator("#prompt-contest")).to_contain_text("Мира проигрывает состязание")
        won = lev.locator("#prompt-contest")
        expect(won).to_contain_text("Лев выигрывает состязание")
        expect(won).to_be_in_viewport(ratio=1)
        button(won, "Закрыть").click()
        expect(won).to_be_hidden()
        expect(self.screen.locator("[data-waiting]")).to_have_count(0)

    def lev_takes_a_trauma_and_rejoins(self):
        lev, card = self.lev, self.card("Лев")
        button(lev, "Получить стресс").click()
        lev.get_by_role("dialog").get_by_label("Раны").check()
        answer(lev, "d12")
        card.get_by_role("button", name="d12 Раны").click()
        expect(card.locator(".scar")).to_contain_text("Травма: Раны")
        expect(lev.locator("#prompt-out")).to_be_in_viewport(ratio=1)
        lev.locator("#roll").click()
        expect(lev.locator(".refusal")).to_be_visible()
        button(lev, "Вернуться").click()
        expect(card).not_to_contain_text("Вне сцены")
        expect(lev.locator("#trauma .die")).to_have_text("d6")

    def yara_is_cursed_and_the_curse_is_lifted(self):
        screen, yara = self.screen, self.yara
        screen.get_by_role("link", name="Ярослава").click()
        button(screen, "Особый стресс").click()
        screen.locator("#special-name").fill("Проклятье болот")
        screen.get_by_role("dialog").get_by_role("radio", name="d8").check()
        answer(screen, "Добавить")
        expect(yara.locator("#stress")).to_contain_text("Создан мастером")
        screen.get_by_role("link", name="Соляной тракт").click()
        button(screen, "Понизить: Проклятье болот").click()
        expect(held(yara, "Проклятье болот")).to_have_text("d6")
        button(screen, "Понизить: Проклятье болот").click()
        expect(yara.locator("#growth .die")).to_have_text(["d8", "d10"])

    def the_party_rests_and_lev_has_a_choice(self):
        lev = self.lev
        button(self.screen, "Отдых партии").click()
        expect(trait(self.yara, "Сила")).to_have_text("d10")
        expect(held(self.mira, "Гнев")).to_have_text("d6")
        expect(self.screen.locator("[data-waiting]")).to_have_text(["Выбирает Развитие"])
        button(lev.locator("#prompt-rest"), "Отдых").click()
        lev.get_by_role("dialog").get_by_role("radio", name="Сомнения").check()
        answer(lev, "Отдых")
        expect(self.card("Лев").locator(".hurt")).to_have_text(["d10Раны"])
        expect(lev.locator("#growth .die")).to_have_text(["d6"])

    def yara_reevaluates_and_advances(self):
        yara = self.yara
        button(yara, "Переоценить").click()
        yara.get_by_role("group", name="Свобода d8 → d10").get_by_role("button", name="Долг d10 → d8").click()
        expect(trait(yara, "Свобода")).to_have_text("d10")
        expect(trait(yara, "Долг")).to_have_text("d8")
        button(yara, "Улучшить").click()
        self.dice.will_show(4, 5, 7, 8)
        answer(yara, "Чтение следов")
        expect(self.screen.locator("#log > li").first).to_contain_text("добивается улучшения: 15 против 9")
        expect(trait(yara, "Чтение следов")).to_have_text("d8")
        expect(yara.locator("#growth .die")).to_have_count(0)


def test_an_evening_of_cortex_in_russian(visit, gm, monkeypatch):
    evening = Evening(visit, gm, LoadedDice(monkeypatch))
    evening.the_players_join()
    evening.mira_tries_the_dice_and_the_gm_buys_her_hitch()
    evening.lev_undoes_a_slip_of_the_finger()
    evening.the_gm_calls_a_test_and_lev_gives_in()
    evening.yara_hinders_herself_goes_all_out_and_is_a_hero()
    evening.mira_pushes_trusts_her_sword_and_buys_an_opportunity()
    evening.the_party_meets_a_troll()
    evening.the_troll_strikes_back_and_falls_in_the_second_round()
    evening.mira_picks_a_quarrel_with_lev_and_loses()
    evening.lev_takes_a_trauma_and_rejoins()
    evening.yara_is_cursed_and_the_curse_is_lifted()
    evening.the_party_rests_and_lev_has_a_choice()
    evening.yara_reevaluates_and_advances()

    assert {what: tally.clicks for what, tally in evening.clicks.items()} == {
        "joining": 2,
        "first roll": 4,
        "repeat roll": 1,
        "step": 2,
        "Challenge turn": 2,
        "Challenge turn with a die to aim at": 3,
    }
    assert not evening.dice.faces
    # The invitation, the creation page and the sheet: nobody reloaded.
    assert [page.loads for page in (evening.mira, evening.lev, evening.yara)] == [3, 3, 3]
