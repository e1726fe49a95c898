"""People who do every action of `cases` in a random order, amid undos, imports, sign-ins and departures."""

import json
from contextlib import suppress

from accounts.models import User
from sheets.games import GAMES
from sheets.models import Character
from tables.models import Entry, Seat, Table
from tests.actions.cases import HOOK
from tests.actions.oracle import Oracle
from tests.actions.world import SHEETS, World, set_scene
from tests.support.files import download, picture
from tests.support.links import seat_link
from tests.support.people import Handle, Person
from tests.support.refusals import accepted

PASSWORD = "lantern over water"


class Denied(Exception):
    """The product said no, which it may."""


class Player(Person):
    """Every request that they get through is followed by the oracle's checks."""

    def __init__(self, play, *, guest):
        super().__init__(f"Player {play.chance.getrandbits(32)}", guest=guest, password=PASSWORD)
        self.play = play
        play.people[self.user.id] = self

    def send(self, method, path, body=None, *, status=200):
        if method == "get":
            response = self.api.get(f"/api/v1{path}")
        else:
            response = getattr(self.api, method)(f"/api/v1{path}", body or {}, content_type="application/json")
        if not accepted(response, status):
            raise Denied(path, response.json()["detail"])
        if method != "get":
            self.play.check(self)
        return response.json() if response.content else None

    def submit(self, path, form=None, *, status=200):
        assert self.browser.post(path, form or {}).status_code == status
        self.play.check(self)


class Play:
    def __init__(self, chance):
        self.chance, self.people, self.oracle = chance, {}, Oracle()
        self.table_id = ""
        self.found_campaign()

    def check(self, actor):
        self.oracle.check(actor.user.id, list(self.people))

    def newcomer(self):
        return Player(self, guest=self.chance.random() < 0.5)

    def members(self, **conditions):
        seats = Seat.objects.filter(table=self.table_id, **conditions).order_by("joined")
        return [self.people[id] for id in seats.values_list("user", flat=True)]

    def member(self, **conditions):
        return self.chance.choice(self.members(**conditions))

    @property
    def table(self):
        return Handle(self.member(role="gm"), "campaigns", self.table_id)

    def characters(self, **conditions):
        found = Character.objects.filter(table=self.table_id, **conditions).order_by("created")
        return [Handle(self.people[owner], "characters", id) for id, owner in found.values_list("id", "owner")]

    def character(self):
        """Any at the table, in its owner's hands or a GM's."""
        sheet = self.chance.choice(self.characters() or [None])
        if sheet is None:
            raise Denied
        return sheet.by(self.chance.choice([sheet.person, self.member(role="gm")]))

    def join(self, person):
        person.post(f"/invites/{self.table['invite_code']}/accept/")

    def found_campaign(self):
        gm, *players = [*self.members(), *(self.newcomer() for _ in range(3 - len(self.members())))][:3]
        self.table_id = gm.post("/campaigns/", {"name": "The Salt Road"}, status=201)["id"]
        for player in players:
            self.join(player)
        set_scene(self.table)
        add_webhook(self)

    def keep_company(self):
        """A GM and two players, at least."""
        if not Table.objects.filter(id=self.table_id).exists():
            return self.found_campaign()
        with suppress(Denied):
            while len(self.members(role="player")) < 2:
                self.join(self.newcomer())
            return None
        return self.found_campaign()

    def play(self, case):
        """On a worn sheet if it allows the action, else on a new one, else in a new campaign."""
        for worn in (True, False):
            self.keep_company()
            with suppress(Denied):
                return self.attempt(case, worn=worn)
        self.found_campaign()
        self.keep_company()
        return self.attempt(case, worn=False)

    def attempt(self, case, *, worn):
        owner, fellow = self.chance.sample(self.members(role="player"), 2)
        needed = {case.on, *(step[1] for step in case.after), "iska" if case.on == "table" else "table"}
        sheets = {}
        for name in [name for name in SHEETS if name in needed or (callable(case.data) and name == "iska")]:
            known = self.characters(system=SHEETS[name]["system"], archived=False) if worn else []
            sheets[name] = self.chance.choice(known) if known else owner.makes(SHEETS[name], campaign=self.table_id)
            owner = sheets[name].person
        world = World(self.table.person, owner, fellow, None, self.table, **dict.fromkeys(SHEETS) | sheets)
        ids = {"Greta": world.gm.user.id, "Ann": owner.user.id, "Bob": fellow.user.id}
        ids["Iska"] = world.iska and world.iska.id
        for person, subject, name, given in (
            *case.after,
            (self.chance.choice(case.who), case.on, case.name, case.data),
        ):
            text = json.dumps(given(world) if callable(given) else given)
            for known_as, id in ids.items():
                text = text.replace(f'"{known_as}"', f'"{id}"')
            getattr(world, subject).by(getattr(world, person)).do(name, **json.loads(text))
            if worn and self.chance.random() < 0.3:
                self.disturb(self.chance.choice(SMALL))

    def insist(self, route):
        """Here if it can be done, else in a new campaign."""
        self.keep_company()
        try:
            route(self)
        except Denied:
            self.found_campaign()
            self.keep_company()
            self.member().makes(SHEETS["iska"], campaign=self.table_id)
            route(self)

    def disturb(self, route):
        self.keep_company()
        with suppress(Denied):
            route(self)


def undo(play):
    """A few of the latest entries, in any order."""
    standing = Entry.objects.filter(table=play.table_id, undoable=True, undone=False).order_by("-sequence")
    entries = list(standing[:8])
    for entry in play.chance.sample(entries, min(3, len(entries))):
        actor = play.people.get(entry.actor_id) if play.chance.random() < 0.3 else None
        with suppress(Denied):
            (actor or play.member(role="gm")).post(f"/entries/{entry.id}/undo/")


def share(play):
    play.character().do("share")


def mark(play):
    flag = play.chance.choice(["hidden", "hidden", "npc", "offered", "hireling"])
    sheet = play.character().by(play.member(role="gm"))
    sheet.do("mark", **{flag: not sheet[flag]})


def hand_over(play):
    play.character().do("hand-over", member=play.member().user.id)


def take(play):
    play.character().by(play.member()).do("take")


def archive(play):
    sheet = play.character()
    sheet.do("restore" if sheet["archived"] else "archive")


def write_privately(play):
    play.character().by(play.member()).do("private-note", text="x" * play.chance.choice([10, 12_000]))


def change_role(play):
    member = play.member()
    play.table.do("set-role", member=member.user.id, role="player" if member in play.members(role="gm") else "gm")


def add_webhook(play):
    table = play.table
    path = f"{table.path}webhooks/{table.person.post(f'{table.path}webhooks/', HOOK, status=201)['id']}/"
    play.table.person.post(f"{path}test/")
    return path


def remove_webhook(play):
    play.table.person.send("delete", add_webhook(play), status=204)


def take_an_archived_place(play):
    sheet = play.character()
    sheet.do("archive")
    with suppress(Denied):
        while True:
            play.member().makes(SHEETS["crewmate"], campaign=play.table_id)
    with suppress(Denied):
        sheet.by(play.member(role="gm")).undo(sheet.entry)


def paint(play):
    sheet = play.character()
    sheet.person.send("put", f"{sheet.path}portrait/", picture())


def leave_and_come_back(play):
    member = play.member()
    if play.members(role="gm") == [member]:
        play.table.do("set-role", member=play.member(role="player").user.id, role="gm")
    play.table.by(member).do("leave")
    if play.chance.random() < 0.7:
        play.join(member)
        for id in Character.objects.filter(owner=member.user, table__shared=False).order_by("created").values("id"):
            Handle(member, "characters", **id).do("bring", campaign=play.table_id)


def give_a_seat_back(play):
    guests = play.members(user__is_guest=True, role="player")
    if not guests:
        play.join(guest := Player(play, guest=True))
        guests = [guest]
    guest = play.chance.choice(guests)
    seat_link(play.table, guest)
    play.table.do("cancel-seat-link", member=guest.user.id)
    heirs = [each for each in play.members(role="player") if each is not guest]
    play.chance.choice([*heirs, play.newcomer()]).post("/seat-links/accept/", {"link": seat_link(play.table, guest)})


def sign_in(play):
    guests = play.members(user__is_guest=True)
    if not guests:
        play.join(guest := Player(play, guest=True))
        guests = [guest]
    guest = play.chance.choice(guests)
    account = play.chance.choice([*play.members(user__is_guest=False), Player(play, guest=False)])
    answer = guest.browser.post("/account/sign-in/", {"username": account.user.name, "password": PASSWORD})
    if answer.status_code == 400:
        assert "too long to be joined" in answer.text
        return
    assert answer.status_code == 302
    assert not User.objects.filter(id=guest.user.id).exists()
    play.oracle.rename(guest.user.id, account.user.id)
    del play.people[guest.user.id]
    play.check(account)


def delete_account(play, **conditions):
    person = play.member(**conditions)
    del play.people[person.user.id]
    person.submit("/account/delete/", {"name": person.user.name}, status=302)


def delete_a_gms_account(play):
    delete_account(play, role="gm")


def delete_campaign(play):
    play.table.person.send("delete", play.table.path, status=204)


def try_examples(play):
    game, person = play.chance.choice(list(GAMES)), play.member()
    person.submit(f"/try/{game}/0/")
    person.submit(f"/try/{game}/campaign/")


def must_import(person, content, query="", *, status=201):
    try:
        return person.post(f"/imports/{query}", content, status=status)
    except Denied as denied:
        raise AssertionError(f"an export does not import: {denied}") from None


def export_account(play):
    person = play.member()
    must_import(person, download(person, "/account/export/").content, "?dry_run=1", status=200)


def import_character(play):
    sheet = play.character()
    content = download(sheet.person, f"{sheet.path}export/").content
    must_import(sheet.person, content, "?dry_run=1", status=200)
    play.member().post(f"/imports/?campaign={play.table_id}", content, status=201)


def move_campaign(play):
    """Play goes on in the copy, where everyone takes their character back and brings their notes."""
    members, table, writer = play.members(), play.table, play.member(role="player")
    play.character().by(writer).do("private-note", text="Remember this")
    file = json.loads(download(table.person, f"{table.path}export/").content)
    file["campaigns"][0]["log"][0]["action"] = "of-another-version"
    notes = download(writer, f"{table.path}export/").content
    importer = play.chance.choice([table.person, play.newcomer()])
    play.table_id = must_import(importer, file)["campaigns"][0]["id"]
    for member in members:
        play.join(member)
        for sheet in play.characters(former_player=member.user.name, hidden=False, archived=False):
            sheet.by(member).do("take")
    writer.post(f"/imports/?campaign={play.table_id}&notes_only=1", notes, status=201)


def read_pages(play):
    for sheet in play.characters():
        sheet.page()
    play.table.page()
    play.table.by(play.member()).page()


SMALL = (undo, undo, undo, undo, share, share, mark, mark, hand_over, take, archive, write_privately, change_role)
LARGE = (
    *(add_webhook, add_webhook, remove_webhook, paint, leave_and_come_back, leave_and_come_back, sign_in, sign_in),
    *(delete_account, delete_a_gms_account, delete_campaign, try_examples, export_account, import_character),
    *(move_campaign, move_campaign, read_pages, take_an_archived_place, give_a_seat_back),
)
