"""Three days in the barrow, in Russian: a mule, a hireling, a fight and shared loot."""

from playwright.sync_api import expect

from tests.sheets.supplies.packs import held, pack
from tests.support.evening import LoadedDice, button, counting_clicks


def dialog(page):
    return page.locator("dialog[open]")


def receiver(page, name):
    return dialog(page).locator(".receivers button", has_text=name)


def stashed(page, name):
    return page.locator(".stash .chip", has_text=name)


def gear(page, name):
    return page.locator(".gear", has_text=name)


def add(page, what, fields):
    page.locator(f"#new-{what}-opener").click()
    for label, value in fields.items():
        dialog(page).get_by_label(label).fill(value)
    button(dialog(page), "Добавить").click()
    expect(dialog(page)).to_have_count(0)


def end_day(screen, dice, faces, line):
    dice.will_show(*faces)
    screen.locator("#party-end-day").click()
    expect(screen.locator("#log .entry > p").first).to_contain_text(line)


def set_out(screen, tor, mira, dice):
    add(tor, "counter", {"Название": "Хиты", "Максимум": "8"})
    add(tor, "gear", {"Название": "Клинья", "Количество": "6"})
    expect(tor.locator("#supplies-overload")).to_have_text("Перегрузка на 3.")
    add(mira, "stash", {"Название": "Мул", "Предел нагрузки": "20"})

    with counting_clicks(tor) as loading:
        gear(tor, "Клинья").click()
        dialog(tor).get_by_label("Сколько передать").fill("4")
        receiver(tor, "Мул").click()
        expect(stashed(mira, "Клинья ×4")).to_be_visible()
    with counting_clicks(tor) as giving:
        button(tor, "Передать: Факелы").click()
        receiver(tor, "Мира").click()
        expect(mira.locator("#supply-torches-0")).to_be_visible()
    assert (loading.clicks, giving.clicks) == (2, 2)
    expect(tor.locator("#supplies-overload")).to_have_count(0)

    dice.will_show(5)
    tor.locator("#end-day").click()
    expect(screen.locator("#party-needs")).to_contain_text("Уже поели: Тор")
    end_day(screen, dice, [4, 3], "День 1 окончен")


def fight(screen, tor, mira, porter, dice):
    dice.will_show(17)
    tor.locator("#ordinary-dice").fill("к20+3 выстрел")
    tor.keyboard.press("Enter")
    expect(tor.locator("#ordinary-result")).to_contain_text("20")
    tor.locator("#use-arrows-0").click()
    hits = tor.locator(".counts .counted")
    with counting_clicks(tor) as wounding:
        button(tor, "На один меньше: Хиты").click()
        expect(hits).to_contain_text("7/8")
    assert wounding.clicks == 1
    hits.click()
    dialog(tor).get_by_label("На сколько").fill("4")
    button(dialog(tor), "Отнять").click()
    expect(screen.get_by_role("article", name="Тор")).to_contain_text("3/8")

    # Any player runs the hireling, pack and all.
    mira.goto(porter.path)
    stashed(mira, "Клинья").click()
    dialog(mira).get_by_label("Сколько передать").fill("2")
    receiver(mira, "Носильщик").click()
    gear(mira, "Клинья").click()
    button(dialog(mira), "На один меньше: Клинья").click()
    expect(dialog(mira).locator(".stepper b")).to_have_text("1")
    mira.go_back()

    dice.will_show(2)
    screen.locator("#party-end-fight").click()
    expect(tor.locator("#supply-arrows-0 .shrunk")).to_be_visible()
    end_day(screen, dice, [6, 1, 4], "День 2 окончен")


def share_the_loot(screen, tor, mira, dice):
    with counting_clicks(mira) as splitting:
        mira.locator("#split-opener").click()
        dialog(mira).get_by_label("Сумма").fill("100,01")
        button(dialog(mira), "Разделить").click()
        expect(tor.locator("#supplies-coins")).to_have_text("60")
    assert splitting.clicks == 2
    expect(stashed(screen, "0,01")).to_be_visible()

    # The hireling's wage is given, taken back, and given again.
    for amount, left in (("50", "10"), ("5", "55")):
        button(tor, "Передать монеты").click()
        dialog(tor).get_by_label("Сумма").fill(amount)
        receiver(tor, "Носильщик").click()
        expect(tor.locator("#supplies-coins")).to_have_text(left)
        if amount == "50":
            tor.locator("#toast button").click()
            expect(tor.locator("#supplies-coins")).to_have_text("60")

    stashed(screen, "0,01").click()
    dialog(screen).get_by_label("Сумма").fill("0,01")
    button(dialog(screen), "Потратить").click()
    expect(stashed(tor, "0,01")).to_have_count(0)
    end_day(screen, dice, [3, 3], "День 3 окончен")
    expect(mira.locator("#supplies-hungry")).to_be_visible()
    expect(screen.locator("#today-opener")).to_have_text("День 4")


def test_three_days_of_an_expedition(visit, gm, ann, bob, monkeypatch):
    table, dice = gm.runs(ann, bob, game="supplies"), LoadedDice(monkeypatch)
    sheets = [
        pack(ann, "10", name="Тор", campaign=table.id, supplies=held(arrows=8, rations=6, torches=12), capacity=6),
        pack(bob, "0", name="Мира", campaign=table.id, supplies=held(rations=4)),
        pack(gm, "0", name="Носильщик", campaign=table.id, supplies=held(rations=6)),
    ]
    sheets[2].do("mark", hireling=True)
    screen = visit(table.path, gm, size="desktop", locale="ru")
    tor, mira = (visit(sheet.path, sheet.person, locale="ru") for sheet in sheets[:2])

    set_out(screen, tor, mira, dice)
    fight(screen, tor, mira, sheets[2], dice)
    share_the_loot(screen, tor, mira, dice)

    assert not dice.faces
    assert screen.loads == tor.loads == 1
    assert [sheet["coins"] for sheet in sheets] == ["55.00", "50.00", "5.00"]
    assert [holder["gear"][0]["number"] for holder in (sheets[0], sheets[2], *table["stashes"])] == [2, 1, 2]
