from collections.abc import Iterable
from dataclasses import asdict, dataclass

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.serializers import BooleanField, CharField, ChoiceField, ListField

from accounts.models import User
from accounts.sessions import user_of
from campaigns.documents import CampaignSummary, campaign_summary
from core.files.api import QueuedView
from core.files.queueing import Sender, queue, throttled
from core.files.uploads import body_of
from core.inputs import Input, Reference, validated
from sheets.api.serializers import Character
from sheets.documents import character_document
from sheets.selectors import prefetch_documents, visible_characters, with_sheets
from tables.api.actions import documented
from tables.registry import Data
from tables.rights import tables_of
from transfer.importing import import_file, preview, store
from transfer.notes import matched, store_notes
from transfer.plans import Fitting, Plan
from transfer.rehearsal import Made, Upload


class ImportQuery(Input):
    dry_run = BooleanField(default=False, help_text="Answer as if importing, and store nothing.")
    campaign = Reference(required=False, help_text="The id of a campaign for the file's characters to join.")
    notes_only = BooleanField(
        default=False, help_text="Bring only the caller's private notes, to the characters that `campaign` has."
    )
    sets = ChoiceField(
        ["keep"],
        required=False,
        help_text="Another tool's character keeps its own sets, in a ruleset. A blank sheet goes to the library.",
    )
    remap = ListField(
        child=CharField(), required=False, help_text="`SET:TARGET` sends a set of the file to one of `targets`."
    )

    def validate_remap(self, pairs: list[str]) -> dict[str, str]:
        if not all(":" in pair for pair in pairs):
            raise serializers.ValidationError(_("Write each as SET:TARGET."))
        return {name: target.strip().lower() for name, _colon, target in (pair.rpartition(":") for pair in pairs)}


class ImportedSet(serializers.Serializer):
    name = CharField()
    target = CharField()
    guessed = BooleanField(help_text="Nothing in the file says where it belongs.")


class ImportAnswer(serializers.Serializer):
    characters = Character(many=True, help_text="Those outside the file's campaigns.")
    campaigns = CampaignSummary(many=True)
    library = ListField(child=CharField(), required=False, help_text="The names of its library's items, if it has any.")
    warnings = ListField(child=CharField())
    sets = ImportedSet(many=True, help_text="Where each set went, in the hack or among the campaign's sets.")
    targets = ListField(child=CharField(), help_text="Where `remap` can send a set.")


class Imports(QueuedView):
    @documented(
        import_file,
        {200: ImportAnswer, 201: ImportAnswer},
        operation_id="imports_create",
        description="Imports one of our own files or another Cortex tool's, whole or not at all. The body is the file.",
        request={"application/octet-stream": OpenApiTypes.BINARY},
        parameters=[ImportQuery],
        tags=["files"],
    )
    def post(self, request: Request) -> HttpResponse:
        user, sent = user_of(request), request.query_params
        query = validated(ImportQuery, {**sent.dict(), "remap": sent.getlist("remap")})
        key, status = request.headers.get("Idempotency-Key"), 200 if query["dry_run"] else 201
        sender = Sender.of(request)
        with queue.turn(user, sender if query["dry_run"] else None):
            fitting = Fitting(keep="sets" in query, remap=query["remap"])
            upload = Upload(body_of(request), user, fitting, query.get("campaign"))
            if query["notes_only"]:
                answer = _bring_notes(upload, key, dry_run=query["dry_run"])
            else:
                answer = preview(upload, _answer, sender) if query["dry_run"] else _import(upload, key)
        return HttpResponse(answer.rendered(), status=status, content_type="application/json")


@dataclass(frozen=True)
class Answer:
    # Each already as JSON: as objects, 500 full sheets would be hundreds of megabytes.
    characters: list[bytes]
    rest: Data

    def rendered(self) -> bytes:
        return b'{"characters":[%s],%s' % (b",".join(self.characters), JSONRenderer().render(self.rest)[1:])


def _import(upload: Upload, key: str | None) -> Answer:
    imported = store(upload, _answer, key=key)
    if not imported.repeated:
        return imported.answer
    made, user = imported.made, upload.user
    return Answer(_characters(throttled(made.character_ids), user), imported.answer.rest | _campaigns(made, user))


def _bring_notes(upload: Upload, key: str | None, *, dry_run: bool) -> Answer:
    found = matched(upload)
    if not dry_run:
        store_notes(found, key=key)
    ids = [character.id for character, _text in found.notes]
    rest = {"campaigns": [], "warnings": found.warnings, "sets": [], "targets": []}
    return Answer(_characters(throttled(ids), upload.user), rest)


def _answer(plan: Plan, made: Made, user: User) -> Answer:
    rest = {"warnings": plan.warnings, "sets": [asdict(each) for each in plan.sets], "targets": list(plan.targets)}
    rest |= {"library": [item["name"] for item in plan.library]} if plan.library else {}
    return Answer(_characters(made.character_ids, user), _campaigns(made, user) | rest)


def _characters(ids: Iterable[str], user: User) -> list[bytes]:
    """One at a time, so that only its rows are in memory."""
    visible = with_sheets(visible_characters(user))
    found = (character for id in ids for character in prefetch_documents(list(visible.filter(id=id))))
    return [JSONRenderer().render(character_document(character, user)) for character in found]


def _campaigns(made: Made, user: User) -> Data:
    tables = tables_of(user).select_related("campaign").in_bulk(made.campaign_ids)
    return {"campaigns": [campaign_summary(tables[id]) for id in made.campaign_ids if id in tables]}
