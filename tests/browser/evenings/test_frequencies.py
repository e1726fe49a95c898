"""An evening of Frequencies in French: the Navigator on a laptop, a crew of three on phones."""

from playwright.sync_api import expect

from tests.support.evening import LoadedDice, button, counting_clicks, create_character, join, start_campaign


def tune(page, **levels):
    for frequency, level in levels.items():
        page.get_by_role("radiogroup", name=frequency).get_by_label(str(level)).check()


def come_aboard(page, name, signal, **levels):
    tune(page, **levels)
    page.get_by_role("textbox", name="Signal personnel").fill(signal)
    return create_character(page, name)


def dice_on(sheet, frequency):
    return sheet.locator(f"#roll-{frequency} .die:visible")


def follow(page, link):
    """A page's buttons wait for its scripts."""
    with page.expect_event("load"):
        link.click()


def latest(page):
    return page.locator("#log > li").first


def test_a_crew_synchronises_loses_one_of_its_own_and_sees_him_return(visit, gm, monkeypatch):
    dice = LoadedDice(monkeypatch)
    screen = visit("/", gm, size="desktop", locale="fr")
    link = start_campaign(screen, "La Dérive du Cormoran", game="frequencies")
    anais, bruno, chloe = phones = [visit(link, locale="fr") for _ in range(3)]
    for phone, player in zip(phones, ("Anaïs", "Bruno", "Chloé"), strict=True):
        join(phone, player)
    come_aboard(anais, "Maëlle", "Une corne de brume")
    oscar = come_aboard(bruno, "Oscar", "Un tic-tac", Téméraire=3, Prudent=2, Empathique=1, Débrouillard=0)
    come_aboard(chloe, "Ysolde", "Trois notes sifflées", Prudent=2, Empathique=3, Discret=1, Débrouillard=0)
    maelles_card, oscars_card = (screen.get_by_role("article", name=name) for name in ("Maëlle", "Oscar"))
    expect(screen.locator(".crew-signals b")).to_have_text(["Maëlle", "Oscar", "Ysolde"])

    dice.will_show(2, 5, 1, 4)
    with counting_clicks(chloe) as roll:
        chloe.locator("#roll-empathic").click()
        expect(chloe.locator("#readout .name")).to_have_text("Réussite avec complication")
    assert roll.clicks == 1
    expect(chloe.locator("#readout")).to_be_in_viewport(ratio=1)

    # Two helpers give one die, and what Anaïs has ticked outlives the Navigator's grant.
    dice.will_show(6, 3, 5, 1, 2)
    with counting_clicks(anais) as helped_roll:
        anais.get_by_role("checkbox", name="Synchronisation").check()
        anais.get_by_role("checkbox", name="Oscar").check()
        anais.get_by_role("textbox", name="Oscar").fill("tient la lampe")
        anais.get_by_role("checkbox", name="Ysolde").check()
        expect(dice_on(anais, "careful")).to_have_count(4)
        button(maelles_card, "Avantage").click()
        expect(anais.locator("#granted-advantage")).to_contain_text("Navigateur")
        expect(dice_on(anais, "careful")).to_have_count(5)
        anais.locator("#roll-careful").click()
        expect(anais.locator("#readout .name")).to_have_text("Excellente réussite")
    assert helped_roll.clicks == 4
    expect(latest(bruno)).to_contain_text("tient la lampe")
    expect(latest(bruno)).to_contain_text("Ysolde apporte son aide.")
    expect(maelles_card).to_contain_text("Prudent · Excellente réussite")
    expect(button(maelles_card, "Avantage")).to_have_attribute("aria-pressed", "false")
    expect(dice_on(anais, "careful")).to_have_count(3)

    # A wound and a disadvantage leave Oscar no dice at all, and a 5 is then a miss.
    button(oscars_card, "Brouiller 3 Téméraire").click()
    expect(dice_on(bruno, "reckless")).to_have_count(1)
    button(oscars_card, "Désavantage").click()
    expect(bruno.locator("#roll-reckless")).to_contain_text("Seul un 6 compte", use_inner_text=True)
    dice.will_show(5)
    bruno.locator("#roll-reckless").click()
    expect(bruno.locator("#readout .name")).to_have_text("Raté")
    expect(bruno.locator("#readout")).to_contain_text("Seul un 6 compte")
    expect(oscars_card).to_contain_text("Téméraire · Raté")

    dice.will_show(2)
    oscars_card.get_by_title("Brouiller au hasard").click()
    expect(bruno.locator("#frequency-empathic")).to_contain_text("Brouillée")
    for gauge in ("2 Prudent", "1 Discret", "0 Débrouillard"):
        button(oscars_card, f"Brouiller {gauge}").click()
    expect(bruno.get_by_role("heading", name="Hors Signal")).to_be_visible()
    expect(screen.locator(".signal-bars .lost")).to_have_count(5)
    anais.get_by_role("checkbox", name="Synchronisation").check()
    expect(button(anais, "Oscar")).to_have_attribute("aria-disabled", "true")

    # Rest brings one Frequency back, and the next shock takes it again.
    bruno.locator("#recover-careful").click()
    expect(dice_on(bruno, "careful")).to_have_count(3)
    button(oscars_card, "Brouiller 2 Prudent").click()
    expect(oscars_card).to_contain_text("Hors Signal")

    button(bruno, "Glisser hors de l’univers…").click()
    button(bruno, "Glisser").click()
    expect(bruno.locator("#memorial")).to_contain_text("Un tic-tac")
    expect(oscars_card).to_contain_text("A glissé")
    follow(bruno, bruno.get_by_role("link", name="Nouveau personnage"))
    come_aboard(bruno, "Zéphyr", "Du vent dans les haubans")
    expect(anais.locator("#helpers .chip")).to_have_text(["Ysolde", "Zéphyr"])

    follow(bruno, bruno.get_by_role("link", name="La Dérive du Cormoran"))
    follow(bruno, bruno.locator(f"#card-{oscar}").get_by_role("link", name="Oscar"))
    bruno.locator("#ask-return").click()
    tune(bruno, Téméraire=1, Débrouillard=2)
    bruno.get_by_label("Nouveau détail").fill("Les cheveux tout blancs")
    bruno.get_by_label("Signal personnel").fill("Un carillon sous la mer")
    button(bruno, "Demander au Navigateur").click()
    expect(oscars_card.locator(".level-list li")).to_have_text(["Téméraire 3 → 1", "Débrouillard 0 → 2"])
    button(oscars_card, "Accepter la réapparition").click()

    expect(bruno.locator("#tuner")).to_contain_text("Un carillon sous la mer")
    expect(bruno.locator(".frequency.scrambled")).to_have_count(0)
    expect(dice_on(bruno, "resourceful")).to_have_count(3)
    expect(bruno.locator(".selves")).to_contain_text("Téméraire 3")
    expect(latest(chloe)).to_contain_text("Les cheveux tout blancs")
    expect(anais.get_by_role("checkbox", name="Oscar")).to_be_visible()
    expect(screen.locator(".crew-signals b")).to_have_text(["Maëlle", "Oscar", "Ysolde", "Zéphyr"])
    assert not dice.faces
