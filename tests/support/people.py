"""People who use the product as a program or a page would."""

import re
from functools import cached_property

from django.test import Client

from accounts.sessions import BACKEND
from campaigns.founding import found_campaign, new_table
from tables.models import Entry
from tables.write import perform
from tests.support.factories import GuestFactory, SeatFactory, TokenFactory, UserFactory
from tests.support.refusals import accepted, assert_status, code_of

LAZY_DIALOG = re.compile(r'<dialog id="([\w-]+)"[^>]* data-lazy></dialog>')


class Person:
    def __init__(self, name, *, guest=False, **fields):
        self.user = (GuestFactory if guest else UserFactory)(name=name, **fields)
        self.token = TokenFactory(user=self.user, name="tests").secret
        self.api = Client(headers={"Authorization": f"Bearer {self.token}"})

    @cached_property
    def browser(self):
        """A signed-in test client, for pages."""
        client = Client(headers={"Stepdice-Tab": "tests"})
        client.force_login(self.user, BACKEND)
        return client

    def send(self, method, path, body=None, *, status=200, **headers):
        send = getattr(self.api, method)
        options = {} if method == "get" else {"data": {} if body is None else body, "content_type": "application/json"}
        response = send(f"/api/v1{path}", headers={k.replace("_", "-"): v for k, v in headers.items()}, **options)
        assert_status(response, status)
        return response.json() if response.content else None

    def get(self, path, **options):
        return self.send("get", path, **options)

    def post(self, path, body=None, **options):
        return self.send("post", path, body, **options)

    def makes(self, document, **changes):
        return Handle(self, "characters", self.post("/characters/", document | changes, status=201)["id"])

    def runs(self, *players, game="cortex", **switches):
        """A campaign with this person as its GM."""
        data = {"name": "The Salt Road", "game": game, "switches": switches}
        table = perform(found_campaign, user=self.user, subject_id=new_table(self.user), data=data).subject
        for player in players:
            SeatFactory(table_id=table.id, user=player.user)
        return Handle(self, "campaigns", table.id)


class Handle:
    """A character or a campaign in one person's hands."""

    def __init__(self, person, kind, id):
        self.person, self.kind, self.id = person, kind, id
        self.path = f"/{kind}/{id}/"
        self.entry = None

    def by(self, person):
        return Handle(person, self.kind, self.id)

    def read(self):
        return self.person.get(self.path)

    def __getitem__(self, field):
        return self.read()[field]

    def do(self, action, /, **parameters):
        """Does an action over the API, and returns its outcome."""
        self.entry = self.person.post(f"{self.path}{action}/", parameters)["entry"]
        return self.entry["outcome"]

    def refused(self, action, /, **parameters):
        """Returns the refusal's code, having checked its exact status, that it has words and that it logged nothing."""
        entries = Entry.objects.count()
        response = self.person.api.post(f"/api/v1{self.path}{action}/", parameters, content_type="application/json")
        assert not accepted(response), response.content.decode()[:1000]
        assert Entry.objects.count() == entries
        return response.json()["code"]

    def click(self, action, form=None, *, page=None, **headers):
        """Posts a form to an action's page route. `page` is a Stepdice-Page header."""
        headers = {"HX-Request": "true", **({"Stepdice-Page": page} if page else {}), **headers}
        response = self.person.browser.post(f"/do{self.path}{action}/", form or {}, headers=headers)
        if response.status_code != 200:
            code_of(response)
        return response

    def page(self, rest=""):
        """With its lazy dialogs filled in, since its reader can open them all."""
        response = self.person.browser.get(self.path + rest)
        assert response.status_code == 200
        return LAZY_DIALOG.sub(lambda empty: self._dialog(empty[1], response.text), response.text)

    def _dialog(self, id, page):
        position = " ".join(re.search(r'data-page="(.*?)" data-seen="(.*?)"', page).groups())
        response = self.person.browser.get(f"/live/dialog/{id}/", headers={"Stepdice-Page": position})
        assert response.status_code == 200
        return re.search(rf'(?s)<dialog id="{id}".*?</dialog>', response.text)[0]

    def undo(self, entry=None, *, status=200):
        return self.person.post(f"/entries/{(entry or self.entry)['id']}/undo/", status=status)

    def log(self):
        return self.person.get(f"{self.path}entries/?limit=200")["results"]
