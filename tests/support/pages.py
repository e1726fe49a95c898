"""Every page, in each of its main states, and a world in which to open them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlsafe_base64_encode

from accounts.models import User
from sheets.cortex.presets import PRESETS
from sheets.games import GAMES
from tests.support.links import device_link, seat_link, seated_guest
from tests.support.people import Person
from tests.support.push import Browser
from tests.support.scenes import CRYPT
from tests.support.skyships import ISA, PRIME, SKYSHIPS
from tests.support.tables import playing, roll_primes

FOREIGN_FILE = {
    "name": "Orla",
    "traitSets": [
        {"name": "Distinctions", "traits": [{"name": "Keeper of the ford", "value": 8}]},
        {"name": "Bonds", "traits": [{"name": "The ferryman", "value": 20}]},
    ],
}


class World:
    """Each thing is made when a case first asks for it."""

    def __init__(self, webhook_url):
        self.gm, self.ann, self.webhook_url = Person("Greta"), Person("Ann"), webhook_url
        self.tables = {}

    def table(self, game="cortex"):
        if game not in self.tables:
            self.tables[game] = self.gm.runs(self.ann, game=game, supplies=True)
        return self.tables[game]

    def character(self, game="cortex", number=0, **changes):
        with translation.override("ru"):
            example = GAMES[game].examples()[number]
        return self.ann.makes(example, campaign=self.table(game).id, **changes)

    @cached_property
    def guest(self):
        return Person("Guest", guest=True)

    @cached_property
    def mira(self):
        """Hurt, with Growth to spend and a settled roll that left a hitch."""
        mira = self.character(growth=[6, 10], stress=[{"name": "doubt", "die": 6}, {"name": "fear", "die": 8}])
        self.roll(mira.by(self.gm), 1, 7, 6, difficulty="2d6", opposition_faces=[1, 5], auto=True)
        return mira

    @staticmethod
    def roll(character, *faces, **more):
        sheet = character.read()
        picks = {"distinction": "distinctions", "ability": "abilities", "motive": "motives"}
        character.do("cortex/roll", **{key: sheet[set][0]["id"] for key, set in picks.items()}, faces=faces, **more)

    @cached_property
    def choosing(self):
        character = self.character()
        self.roll(character, 8, 7, 9, 1, difficulty="3", extra_dice=[6])
        return character

    @cached_property
    def tested(self):
        character = self.character(number=1)
        character.by(self.gm).do("cortex/call-test", difficulty="2d8", stress="fear", opposition_faces=[4, 5])
        return character

    @cached_property
    def cortex_table(self):
        _ = self.mira, self.choosing, self.tested
        for name, given in GAMES["cortex"].example_scene():
            self.table().do(name, **given)
        self.table().do("say", text="The fog thickens.")
        self.tested.do("cortex/plot-points", by=1)
        self.tested.undo()
        return self.table()

    @cached_property
    def story(self):
        """In its second session and a scene, with more prepared."""
        table = self.table()
        with translation.override("ru"):
            for scene in (CRYPT, *GAMES["cortex"].example_scenes()):
                table.do("prepare-scene", **scene)
        table.do("start-session")
        table.do("start-scene", scene=table["scenes"][2]["id"])
        self.roll(self.mira, 8, 7, 6, difficulty="2d6", about="держит мост", auto=True)
        table.do("end-session", title="Колокол", recap="Он **звонил**: [карта](https://maps.example/).")
        table.by(self.ann).do("add-journal-note", text="Мы должны паромщику.")
        table.do("start-session")
        table.do("start-scene", scene="The crypt")
        table.do("add-foe", line="Портовые громилы 3к6")
        table.do("stress-foe", foe="Abbot", by=1)
        for kept in ({"scene": "The crypt"}, {"foe": "Abbot"}, {"ruleset": table["ruleset"]}):
            table.do("keep-in-library", **kept)
        return table

    @cached_property
    def joining(self):
        """A character of the hack at the door of a campaign with other sets."""
        table = self.gm.runs(self.ann)
        table.do("cortex/set-ruleset", ruleset="classic")
        return reverse("cortex-joining", args=[self.ann.makes(GAMES["cortex"].examples()[0]).id, table.id])

    @cached_property
    def sailor(self):
        """A sheet with all that a ruleset adds, after a roll, and with a set dropped."""
        isa = self.ann.makes(ISA)
        isa.do("cortex/shut-down", trait="Gulls")
        isa.do("cortex/roll", traits=[*PRIME, "Spark"], moves=["winds:challenge"], resources=["Dockers"])
        isa.do("cortex/set-ruleset", ruleset=SKYSHIPS | {"sets": SKYSHIPS["sets"][1:]})
        return isa

    @cached_property
    def veteran(self):
        """With milestones in each state, XP to spend, and a session on record from an earlier ruleset."""
        table = self.gm.runs(self.ann)
        table.do("cortex/set-ruleset", ruleset="classic")
        veteran = self.ann.makes(GAMES["cortex"].examples()[0], campaign=table.id)
        veteran.do("cortex/record-session", title="Колокол")
        table.do("cortex/set-ruleset", ruleset=table["ruleset"] | {"advancement": "milestones"})
        for name, xp in (("Долг", 3), ("Клятва", 10)):
            veteran.do("cortex/add-milestone", name=name, xp_3="Вы ставите её выше друзей")
            veteran.do("cortex/tick-milestone", milestone=name, xp=xp)
        return veteran

    def in_a_scene(self, preset):
        """The preset's table in its ready-made scene, and Ann's two characters there."""
        with translation.override("ru"):
            scene = PRESETS[preset].example_scene()
            table, *cast = playing(self.gm, preset, self.ann, self.ann)
        table.do("start-session")
        for name, given in scene:
            table.do(name, **given)
        return table, *cast

    @cached_property
    def heroes(self):
        """The table, and the hero who has the turn, complications, a lent die and two hitches for the GM to buy."""
        table, hero, other = self.in_a_scene("supers")
        table.do("cortex/start-challenge", name="Прорыв плотины", dice="2d8", crisis=True)
        for name, die in (("В розыске", 8), ("Одышка", 4)):
            hero.do("cortex/take-complication", name=name, die=die)
        roll_primes(hero, 1, 1, auto=True)
        other.do("cortex/lend", trait=other["distinctions"][0]["id"], to=hero.id)
        other.by(self.gm).do("cortex/call-test", difficulty="doom")
        roll_primes(other)
        return table, hero

    @cached_property
    def against_the_clock(self):
        """It also takes turns, and nobody has had the first."""
        table, guide, _scholar = self.in_a_scene("classic")
        table.do("cortex/set-ruleset", ruleset=table["ruleset"] | {"order": "action"})
        table.do("cortex/start-challenge", name="Лавина", dice="2d8", crisis=True)
        table.do("cortex/start-timed-test", name="Успеть до темноты", steps=3, beats=4)
        guide.do("cortex/add-hero-die", die=8)
        guide.by(self.gm).do("cortex/call-test", difficulty="2d8", timed_test="Успеть до темноты")
        return table

    @cached_property
    def overtaken(self):
        _table, rescuer, _other = self.in_a_scene("rescue")
        attributes = next(each["traits"] for each in rescuer["trait_sets"] if each["key"] == "attributes")
        rescuer.do("cortex/take-stress", name=attributes[0]["name"], die=12)
        return rescuer

    def scrambled(self, count, number=0):
        character = self.character("frequencies", number)
        level = character["frequencies"][0]["level"]
        character.do("frequencies/roll", frequency="reckless", faces=[6, *[4] * level])
        clear = [each["name"] for each in character["frequencies"] if not each["scrambled"]]
        for frequency in clear[:count]:
            character.do("frequencies/scramble", frequency=frequency)
        return character

    @cached_property
    def on_air(self):
        return self.scrambled(2)

    @cached_property
    def off_signal(self):
        return self.scrambled(5, 1)

    @cached_property
    def slipped(self):
        character = self.scrambled(5, 2)
        character.do("frequencies/slip")
        return character

    @cached_property
    def crew(self):
        _ = self.on_air, self.off_signal, self.slipped
        return self.table("frequencies")

    @cached_property
    def packed(self):
        character = self.character("supplies")
        for item in ("arrows", "torches"):
            character.do("supplies/use", item=item)
        for name, given in GAMES["supplies"].example_scene():
            self.table("supplies").do(name, **given)
        return character

    def shared(self, character):
        character.do("share")
        return urlsplit(character.person.get(f"{character.path}share-link/")["url"]).path

    @cached_property
    def published(self):
        self.roll(self.mira, 8, 1, 6, difficulty="2d6", about="держит мост", auto=True)
        return urlsplit(self.ann.post(f"/entries/{self.mira.entry['id']}/publish/")["url"]).path

    @cached_property
    def invitation(self):
        self.gm.makes(GAMES["cortex"].examples()[1], campaign=self.table().id).do("mark", offered=True)
        return reverse("invitation", args=[self.table()["invite_code"]])

    @cached_property
    def seat(self):
        """A guest with a character, and the link to their seat."""
        gus = seated_guest(self.table())
        gus.makes(GAMES["cortex"].examples()[0], campaign=self.table().id)
        return gus, seat_link(self.table(), gus)

    @cached_property
    def shelves(self):
        _ = self.mira, self.on_air, self.packed, self.tested
        self.character(number=1).do("archive")
        return "/"

    @cached_property
    def webhooks(self):
        path = f"{self.table('supplies').path}webhooks/"
        self.gm.post(path, {"url": self.webhook_url, "format": "json"}, status=201)
        return path

    @cached_property
    def notices(self):
        self.ann.browser.post(reverse("subscribe"), Browser().subscription(self.webhook_url))
        self.ann.send("patch", "/me/notices/", {"muted": [self.table().id], "telegram": "ann_b"})
        return reverse("notices")

    @cached_property
    def reset_link(self):
        user = User.objects.get(id=self.ann.user.id)
        token = default_token_generator.make_token(user)
        return reverse("reset-password", args=[urlsafe_base64_encode(user.id.encode()), token])


@dataclass(frozen=True)
class Case:
    """`who` names someone in the world, or nobody. `then` takes the page on to a state that has no address."""

    route: str
    state: str = ""
    path: Callable | None = None
    who: str = "ann"
    then: Callable | None = None
    status: int = 200

    def __str__(self):
        return f"{self.route} {self.state}".strip()

    def address(self, world):
        return self.path(world) if self.path else reverse(self.route)


def fail_to_sign_in(page):
    page.locator("main input[type=text]").fill("Nobody")
    page.locator("main input[type=password]").fill("a wrong password")
    page.keyboard.press("Enter")
    page.locator(".errorlist, .notice.danger").wait_for()


def issue_token(page):
    page.locator("#token-name").fill("Dice bot")
    page.keyboard.press("Enter")
    page.locator("#secret").wait_for()


def open_a_groups_folds(page):
    for fold in page.locator("#set-own-gifts > .traits > :first-child > .fold > summary").all():
        fold.click()


def make_a_link(page):
    page.locator("main .button.primary").click()
    page.locator("#one-time-link").wait_for()


def wait_for_the_question(page):
    page.locator("[name=asked]").wait_for(state="attached")


def opening(link):
    return f"/link/#{urlsplit(link).fragment}"


def preview_file(page):
    file = {"name": "orla.json", "mimeType": "application/json", "buffer": json.dumps(FOREIGN_FILE).encode()}
    page.locator("#file").set_input_files(file)
    page.locator(".warnings").wait_for()


def open_an_operation(page):
    # The reference is a large script that reads a large schema.
    page.locator(".opblock-summary-control").first.click(timeout=90_000)
    page.locator(".responses-table").wait_for(timeout=90_000)


def copy_a_roll(page):
    page.locator(".copy-roll").first.click()
    page.locator("#copied > [role=status]:not(:empty)").wait_for()


def keep_the_reading(page):
    page.locator("#keep").click()
    page.locator(".result.settled").wait_for()


def show_toast_refusal_and_banner(page):
    page.locator("#notes-text").fill("Owes Tam")
    page.locator("#notes-text").blur()
    page.locator("#toast button").wait_for()
    page.locator("main [aria-disabled=true]:visible").first.dispatch_event("click")
    page.locator(".refusal").wait_for()
    page.locator("#connection").evaluate("banner => banner.hidden = false")


def add_a_set_and_open_the_presets(page):
    page.locator("#add-set").click()
    page.locator(".ruleset-set .fold[open]").first.wait_for()
    page.locator("#advancement-ruleset-milestones").check()
    page.locator("#ruleset-prices > summary").click()
    page.locator("#starting > summary").click()


def fetch_dialog(page, name):
    """Closed again, since axe passes over a page that is behind one. The audit reopens it."""
    page.locator(f"[hx-get*='/ask/{name}/']").first.click()
    page.locator("#asked[open] form").first.wait_for()
    page.keyboard.press("Escape")
    page.locator("#asked:not([open]):has(form)").wait_for(state="attached")


def choose_doom_and_ask_for_a_test(page):
    page.locator("#difficulties > summary").click()
    page.locator(".difficulty-menu button").first.click()
    page.locator("#against .chip").first.wait_for()
    fetch_dialog(page, "call_test")


def pick_the_overtaken_trait_and_ask_to_help(page):
    page.locator("#stressed-traits .pick").first.click()
    page.locator("#joining-stress b").wait_for()
    fetch_dialog(page, "helping")


def for_each_game(route, path):
    return [Case(route, game, lambda w, game=game: path(w, game)) for game in GAMES]


# Each group is one browser test.
GROUPS = {
    "entering": [
        Case("home", "signed out", who=""),
        Case("sign-in", who="", then=fail_to_sign_in),
        Case("sign-up", who=""),
        Case("forgot-password", who=""),
        Case("reset-password", path=lambda w: w.reset_link, who=""),
        Case("invitation", path=lambda w: w.invitation, who=""),
        Case("new-campaign", who=""),
        Case("sheet", "not found", lambda w: "/characters/nobody/nowhere/", who="", status=404),
        Case("home", "of a guest", who="guest"),
        Case("sign-out", who="guest"),
        Case("give-name", who="guest"),
        Case("open-link", "of a seat", lambda w: opening(w.seat[1]), "", wait_for_the_question),
        Case("open-link", "of a device", lambda w: opening(device_link(w.ann.browser)), "guest", wait_for_the_question),
    ],
    "account": [
        Case("home", "signed in", lambda w: w.shelves),
        Case("account"),
        Case("notices", path=lambda w: w.notices),
        Case("change-password"),
        Case("device-link", then=make_a_link),
        Case("devices"),
        Case("seat-link", path=lambda w: f"{w.table().path}seats/{w.seat[0].user.id}/", who="gm"),
        Case("delete-account"),
        Case("tokens", then=issue_token),
        Case("import", then=preview_file),
        Case("webhooks", path=lambda w: w.webhooks, who="gm"),
    ],
    "reading": [
        Case("reference"),
        Case("odds"),
        *for_each_game("blank-sheet", lambda w, game: f"/blank/{game}/"),
        Case("api-docs", path=lambda w: "/api/docs/#/me", then=open_an_operation),
    ],
    "cortex": [
        Case("sheet", "with a choice", lambda w: w.choosing.path),
        Case("sheet", "with a result", lambda w: w.choosing.path, who="gm", then=keep_the_reading),
        Case("sheet", "with a test", lambda w: w.tested.path, then=show_toast_refusal_and_banner),
    ],
    "other games": [
        Case("sheet", "on the air", lambda w: w.on_air.path),
        Case("sheet", "off signal", lambda w: w.off_signal.path),
        Case("sheet", "slipped", lambda w: w.slipped.path),
        Case("sheet", "of supplies", lambda w: w.packed.path),
    ],
    "making": [
        *for_each_game("new-character", lambda w, game: f"/new/{game}/"),
        *for_each_game("edit-sheet", lambda w, game: f"{w.character(game).path}edit/"),
    ],
    "around a sheet": [
        Case("history", path=lambda w: w.published and f"{w.mira.path}history/", then=copy_a_roll),
        Case("roll-page", path=lambda w: w.published, who=""),
        Case("casting", path=lambda w: f"{w.mira.path}campaign/"),
        Case("share", path=lambda w: w.shared(w.mira) and f"{w.mira.path}share/"),
        *for_each_game("shared-sheet", lambda w, game: w.shared(w.character(game))),
    ],
    "rulesets": [
        Case("cortex-ruleset", "", lambda w: f"/cortex/ruleset/{w.table().id}/", "gm", add_a_set_and_open_the_presets),
        Case("cortex-joining", path=lambda w: w.joining),
        Case("sheet", "with its own sets", lambda w: w.sailor.path),
        Case("edit-sheet", "with its own sets", lambda w: f"{w.sailor.path}edit/", then=open_a_groups_folds),
    ],
    "advancement": [
        Case("sheet", "with milestones", lambda w: w.veteran.path),
        Case("edit-sheet", "with milestones", lambda w: f"{w.veteran.path}edit/"),
    ],
    "doom": [
        Case("campaign", "with doom and a turn order", lambda w: w.heroes[0].path, who="gm"),
        Case("sheet", "with complications", lambda w: w.heroes[1].path, then=choose_doom_and_ask_for_a_test),
    ],
    "bank and stress on traits": [
        Case("campaign", "with the bank, a timed test and a crisis", lambda w: w.against_the_clock.path, who="gm"),
        Case("sheet", "overtaken", lambda w: w.overtaken.path, then=pick_the_overtaken_trait_and_ask_to_help),
    ],
    "story": [
        Case("campaign", "in a scene", lambda w: w.story.path, who="gm"),
        Case("preparing", path=lambda w: f"{w.story.path}prepare/", who="gm"),
        Case("session", path=lambda w: f"{w.story.path}journal/1/", who="gm"),
        Case("journal", path=lambda w: f"{w.story.path}journal/"),
        Case("sheet", "in a scene", lambda w: w.story and w.mira.path),
    ],
    "tables": [
        Case("campaign", "of Cortex", lambda w: w.cortex_table.path, who="gm"),
        Case("campaign", "of Frequencies", lambda w: w.crew.path, who="gm"),
        Case("campaign", "with nobody yet", lambda w: w.table("supplies").path, who="gm"),
        Case("campaign", "of supplies", lambda w: w.packed and w.table("supplies").path, who="gm"),
        Case("campaign-settings", path=lambda w: f"{w.table().path}settings/", who="gm"),
        Case("campaign", "of a player", lambda w: w.cortex_table.path),
        Case("campaign-settings", "of a player", lambda w: f"{w.table().path}settings/"),
    ],
}
