"""Try it out: each example in the reference is accepted as it stands, at a ready-made campaign."""

from django.db import transaction

from sheets.games import GAMES
from tables.api.description import openapi
from tables.api.examples import EXAMPLES
from tests.support.factories import SeatFactory
from tests.support.links import seat_link, seated_guest
from tests.support.people import Handle
from tests.support.skyships import WIDER_HACK, WITH_A_BANK, WITH_DOOM

PICKS = {"distinction": "Exiled knight", "ability": "Wits", "motive": "Truth"}
TESTED = [("cortex/call-test", {"difficulty": "2d8", "opposition_faces": [1, 5], "stress": "fear"})]
ROLLED = [*TESTED, ("cortex/roll", PICKS | {"faces": [1, 5, 6]})]
SETTLED = [*ROLLED, ("cortex/choose", {"opportunities": []})]
WIDENED = ("cortex/set-ruleset", {"ruleset": WIDER_HACK})
CHALLENGED = [WIDENED, ("cortex/roll", {"traits": [{"trait": "Duty", "move": "challenge"}], "auto": True})]
BANKED = ("cortex/set-ruleset", {"ruleset": WITH_A_BANK})
DOOMED = ("cortex/set-ruleset", {"ruleset": WITH_DOOM})
NAMES = ("reckless", "careful", "empathic", "stealthy", "resourceful")
SLIPPED = [*(("frequencies/scramble", {"frequency": name}) for name in NAMES), ("frequencies/slip", {})]
# What must have happened for the action to make sense. A bare name stands for that action's own example.
AFTER = {
    **{
        f"cortex/{name}": steps
        for names, steps in (
            (("take-complication", "add-scene-complication", "add-hero-die", "record-session"), [BANKED]),
            (("bank", "spend-bank", "start-timed-test", "end-timed-test"), [BANKED]),
            (("clear-complication",), [BANKED, "cortex/take-complication"]),
            (("step-scene-complication", "remove-scene-complication"), [BANKED, "cortex/add-scene-complication"]),
            (("remove-hero-die", "roll-hero-die"), [BANKED, "cortex/add-hero-die", *ROLLED]),
            (("recall-session", "remove-session-record", "buy-advance"), [BANKED, "cortex/record-session"]),
            (("add-doom-die", "step-doom-die", "roll-doom", "spend-doom", "pass-turn", "end-turns"), [DOOMED]),
            (("add-milestone", "xp"), [DOOMED]),
            (("edit-milestone", "remove-milestone", "tick-milestone"), [DOOMED, "cortex/add-milestone"]),
        )
        for name in names
    },
    "edit-roll": ["save-roll"],
    "remove-roll": ["save-roll"],
    "cortex/advance": ["cortex/add-growth"],
    "cortex/reevaluate": ["cortex/add-growth"] * 2,
    "cortex/buy-hitches": SETTLED,
    "cortex/buy-opportunity": SETTLED,
    "cortex/choose": ROLLED,
    "cortex/count": [("cortex/add-trait", {"set": "assets", "name": "Arrows", "die": None, "counter": 12})],
    "cortex/keep-statement": CHALLENGED,
    "cortex/rewrite-statement": CHALLENGED,
    "cortex/regain-resource": [
        WIDENED,
        ("cortex/add-trait", {"set": "favours", "name": "Old comrades", "die": 6}),
        ("cortex/roll", {"traits": ["Duty"], "resources": ["Old comrades"], "auto": True}),
    ],
    "cortex/reroll": [("cortex/add-sfx", {"trait": "Wits", "name": "Old oaths", "benefits": ["reroll"]}), *ROLLED],
    "cortex/restore-trait": ["cortex/shut-down"],
    "cortex/use-sfx": ["cortex/add-sfx"],
    "cortex/edit-stress": [("cortex/take-stress", {"name": "Cursed", "die": 6, "kind": "player"})],
    "cortex/give-in": TESTED,
    "cortex/rejoin": [("cortex/take-stress", {"name": "fear", "die": 12})] * 2,
    "cortex/remove-growth": ["cortex/add-growth"],
    "cortex/remove-pool": ["cortex/save-pool"],
    "cortex/leave-pool": ["cortex/save-pool"],
    "cortex/roll-left-pool": ["cortex/save-pool", "cortex/leave-pool", *TESTED],
    "cortex/reopen": [
        (
            "cortex/roll",
            PICKS | {"faces": [2, 6, 5], "auto_if_clear": True},
        )
    ],
    "frequencies/note-complication": [("frequencies/roll", {"frequency": "careful", "faces": [5]})],
    "frequencies/recover": ["frequencies/scramble"],
    "frequencies/return": SLIPPED,
    "supplies/end-fight": ["supplies/use"],
    "supplies/remove-item": ["supplies/add-item"],
    "supplies/unmark": ["supplies/use"],
    "bring": ["take-out"],
}
# The same for a campaign's own actions.
AT_THE_TABLE = {
    **dict.fromkeys(("edit-foe", "remove-foe", "stress-foe", "remove-foe-die", "take-foe-out", "roll-foe"), "add-foe"),
    **dict.fromkeys(("remove-from-library", "take-from-library"), "keep-in-library"),
    **dict.fromkeys(("edit-journal-note", "remove-journal-note"), "add-journal-note"),
    "cortex/end-timed-test": "cortex/start-timed-test",
    "cortex/end-turns": "cortex/pass-turn",
    "cortex/spend-bank": "cortex/bank",
    "reveal": "start-scene",
    "end-session": "start-session",
}
# The rest answer 200.
STATUSES = {
    ("post", "/account/delete/"): 204,
    ("post", "/campaigns/"): 201,
    ("post", "/campaigns/{id}/seat-links/"): 201,
    ("post", "/campaigns/{id}/webhooks/"): 201,
    ("post", "/characters/"): 201,
    ("post", "/examples/campaigns/"): 201,
    ("post", "/examples/characters/"): 201,
}


def examples():
    """Each operation that takes JSON or needs a query, and what Try it out fills in."""
    for path, operations in openapi()["paths"].items():
        for method, operation in operations.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            query = [each for each in operation.get("parameters", ()) if each["in"] == "query" and each.get("required")]
            if body or query:
                example = body["example"] if body else {each["name"]: each["example"] for each in query}
                yield method, path.removeprefix("/api/v1"), example


def test_every_example_is_accepted(gm, ann, subtests):
    tables, characters = {}, {}
    for game in GAMES:
        made = gm.post("/examples/campaigns/", {"game": game}, status=201)
        SeatFactory(table_id=made["id"], user=ann.user)
        tables[game] = Handle(gm, "campaigns", made["id"])
        characters[game] = Handle(gm, "characters", gm.get(f"/characters/?campaign={made['id']}")["results"][0]["id"])
    characters["cortex"].do("use-as-template")
    tables["cortex"].do("edit", switches={"borrowed_rules": True})
    yours = {"YOUR_NAME": gm.user.name, "CAMPAIGN_ID": tables["cortex"].id}
    seat_link(tables["cortex"], seated_guest(tables["cortex"]))
    anns = ann.runs()
    yours["THE_LINK"] = seat_link(anns, seated_guest(anns))
    bodies = {path: example for method, path, example in examples() if method == "post"}
    for method, path, example in examples():
        action = path.partition("{id}/")[2].removesuffix("/")
        game = next((game for game in GAMES if action.startswith(game)), "cortex")
        subject = (tables if path.startswith("/campaigns/") else characters)[game]
        if action == "supplies/switch-panel":
            subject = characters["cortex"]
        with subtests.test(f"{method} {path}"), transaction.atomic():
            for step in AFTER.get(action, ()):
                name, data = (step, bodies.get(f"/characters/{{id}}/{step}/", {})) if isinstance(step, str) else step
                characters[game].do(name, **data)
            if step := AT_THE_TABLE.get(action):
                yours["NOTE_ID"] = subject.do(step, **bodies.get(f"/campaigns/{{id}}/{step}/", {})).get("note")
            if action in ("frequencies/offer-help", "frequencies/decline-help"):
                pim = next(each["id"] for each in tables[game]["characters"] if each["name"] == "Pim")
                Handle(ann, "characters", pim).do("take")
                Handle(ann, "characters", pim).do("frequencies/offer-help", to=subject.id, how="holds the lamp")
            if action == "cortex/return-loan":
                tam = next(each["id"] for each in tables[game]["characters"] if each["name"] == "Tam Reed")
                Handle(gm, "characters", tam).do("cortex/lend", trait="Boats", to=subject.id)
            sent = {name: yours.get(str(value), value) for name, value in example.items()}
            options = {} if method == "get" else {"content_type": "application/json"}
            answer = getattr(gm.api, method)("/api/v1" + path.replace("{id}", subject.id), sent, **options)
            status = STATUSES.get((method, path), 200)
            assert answer.status_code == status, f"{path}: {answer.text}: mend its example in an api_examples.py"
            transaction.set_rollback(True)


def test_no_example_is_left_over():
    ids = {operation["operationId"] for operations in openapi()["paths"].values() for operation in operations.values()}
    assert set(EXAMPLES) <= ids
