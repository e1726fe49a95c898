"""Every registered action, tried by every kind of person, over the page and the API, and then undone."""

import json
from contextlib import contextmanager

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client

from sheets.supplies.item_list import catalogue_at
from sheets.supplies.models import ListedItem
from tables.models import Entry, Table
from tables.registry import ACTIONS
from tables.rows import Row
from tests.actions import cases
from tests.actions.cases import CASES
from tests.actions.world import build_world
from tests.support.refusals import code_of

PEOPLE = ("owner", "gm", "fellow", "stranger", "anonymous")
CODES = {401: "unauthenticated", 403: "forbidden", 404: "not_found"}
API_STATUSES = dict.fromkeys(("add-character", "add-webhook", "import", "make-seat-link"), 201)
API_STATUSES |= {"disband": 204, "remove-webhook": 204}


def test_every_action_has_a_case():
    tried = {case.key for case in CASES} | {("entries", "undo")}
    assert {name for kind, name in ACTIONS.keys() - tried} == cases.OWN_ROUTES.keys() | cases.ON_NOBODY_ELSES


def stored_rows():
    # An item's row outlives the undoing of its listing, since someone may carry it. The shop is what must return.
    models = [model for model in apps.get_models() if issubclass(model, Row) and model is not ListedItem]
    rows = {model: list(model.objects.order_by("id").values("id", *model.logged_fields())) for model in models}
    return rows, [
        [item for item in catalogue_at(table).items if item.for_sale] for table in Table.objects.order_by("id")
    ]


@contextmanager
def then_forgotten():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def form_of(data, prefix=""):
    form = {}
    for name, value in data.items():
        if isinstance(value, list) and isinstance(value[0], dict):
            value = dict(enumerate(value))
        if isinstance(value, dict):
            form |= form_of(value, f"{prefix}{name}.")
        else:
            form[f"{prefix}{name}"] = json.dumps(value) if isinstance(value, bool) else value
    return form


def over_the_api(person, path, data, page):
    return (person.api if person else Client()).post(f"/api/v1{path}", data, content_type="application/json")


def over_the_page(person, path, data, page):
    headers = {"HX-Request": "true", "Stepdice-Page": page}
    return (person.browser if person else Client()).post(f"/do{path}", form_of(data), headers=headers)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.on}:{case.name}")
def test_who_may_do_it_and_that_undo_restores_every_row(db, case):
    world = build_world()
    for person, subject, name, data in case.after:
        getattr(world, subject).by(getattr(world, person)).do(name, **data)
    subject = getattr(world, case.on)
    data = case.data(world) if callable(case.data) else case.data
    seen = Entry.objects.filter(table=world.table.id).count()
    page = f"{'table' if case.on == 'table' else 'sheet'} {subject.id} {world.table.id} {seen}"
    for name in PEOPLE[:-1]:
        assert getattr(world, name).browser.session
    before, entries = stored_rows(), Entry.objects.count()

    for send in (over_the_api, over_the_page):
        for name in PEOPLE:
            person = getattr(world, name, None)
            wanted = 200 if name in case.who else {"stranger": 404, "anonymous": 401}.get(name, 403)
            with then_forgotten():
                response = send(person, f"{subject.path}{case.name}/", data, page)
                assert response.status_code == wanted, (send.__name__, name, response.content.decode()[:500])
                if wanted != 200:
                    assert code_of(response) == CODES[wanted]
                    assert Entry.objects.count() == entries
                    continue
                entry = Entry.objects.filter(table=world.table.id).latest("sequence")
                assert (entry.action, entry.actor_id) == (case.name, person.user.id)
                check_undo(world, case, entry, person, lambda p, path: send(p, path, {}, page))  # noqa: B023
                if case.undone_by:
                    assert stored_rows() == before


def check_undo(world, case, entry, actor, send):
    path = f"/entries/{entry.id}/undo/"
    undoer = actor if case.undone_by == "actor" else getattr(world, case.undone_by or "gm")
    bystander = world.owner if actor is world.fellow else world.fellow
    assert code_of(send(world.stranger, path)) == "not_found"
    if case.undone_by is None:
        # Whoever left can no longer see the entry at all.
        gone = case.name == "leave" and actor is undoer
        assert code_of(send(undoer, path)) == ("not_found" if gone else "cannot_undo")
        return
    assert code_of(send(bystander, path)) == ("not_found" if entry.secret else "forbidden")
    if case.undone_by == "owner":
        assert code_of(send(world.gm, path)) == "forbidden"
    assert send(undoer, path).status_code == 200


def own_status(name, person, *, allowed, api):
    if person == "anonymous":
        # These two pages are open to visitors: one leads to the sign-in, and the other wants a name.
        return 401 if api else {"add-character": 302, "join": 400}.get(name, 401)
    # A member who joins again is only shown in.
    if allowed or name == "join":
        return API_STATUSES.get(name, 200) if api else 200
    return 404 if person == "stranger" else 403


@pytest.mark.parametrize("name", cases.OWN_ROUTES)
def test_who_may_do_an_action_that_has_routes_of_its_own(db, name):
    world = build_world()
    who, (method, api_path, body), (page_path, form) = cases.OWN_ROUTES[name](world)

    def over_its_api_route(person):
        client = person.api if person else Client()
        return getattr(client, method)(f"/api/v1{api_path}", body, content_type="application/json")

    def over_its_page(person):
        sent = {field: value() if callable(value) else value for field, value in form.items()}
        return (person.browser if person else Client()).post(page_path, sent, headers={"HX-Request": "true"})

    for person in PEOPLE[:-1]:
        assert getattr(world, person).browser.session
    log = Entry.objects.filter(table=world.table.id)
    before = log.count()
    for send in (over_its_api_route, over_its_page):
        for person in PEOPLE:
            with then_forgotten():
                response = send(getattr(world, person, None))
                wanted = own_status(name, person, allowed=person in who, api=send is over_its_api_route)
                assert response.status_code == wanted, (send.__name__, person)
                if wanted in CODES:
                    assert code_of(response) == CODES[wanted]
                assert (log.count() != before) == (person in who), (send.__name__, person)
