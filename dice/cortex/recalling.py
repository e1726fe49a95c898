"""Session records: keeping one, and recalling it in place of 1 PP (P21)."""

from dataclasses import replace

from dice.cortex.names import clean_name
from dice.cortex.plot_points import earn
from dice.cortex.records import MAX_SESSION_RECORDS, SessionRecord
from dice.cortex.result import Draft, Play, Result
from dice.cortex.state import Sheet
from dice.refusal import Invalid, Refusal


def _check_has_records(sheet: Sheet) -> None:
    if sheet.ruleset.advancement != "sessions":
        raise Invalid("no_session_records", rule="P21")


def _record(sheet: Sheet, key: str) -> SessionRecord:
    """By its id or its number. A character who has played at two tables may have a number twice."""
    found = [each for each in sheet.sessions if key in (each.id, str(each.number))]
    if not found:
        raise Invalid("unknown_session_record", rule="P21")
    return min(found, key=lambda each: (each.spent, each.recalled))


def unspent_record(sheet: Sheet, key: str) -> SessionRecord:
    record = _record(sheet, key)
    if record.spent:
        raise Refusal("session_spent", rule="P21", number=record.number)
    return record


def keep_record(draft: Draft, *, id: str, number: int, title: str) -> None:
    """A session has ended: each earlier one can be recalled again, and a recall that was not used lapses."""
    sheet = draft.sheet
    earn(draft, -sheet.recalled_points, "recall")
    records = tuple(replace(each, recalled=False) for each in sheet.sessions)
    if len(records) < MAX_SESSION_RECORDS:
        records += (SessionRecord(id, number, title),)
    draft.edit(sessions=records)


def record_session(sheet: Sheet, *, id: str, title: str = "") -> Result:
    """For a sheet whose table keeps no sessions, or one that was played before it came here."""
    _check_has_records(sheet)
    if len(sheet.sessions) >= MAX_SESSION_RECORDS:
        raise Invalid("too_many_session_records", rule="P21", limit=MAX_SESSION_RECORDS)
    number, title = max((each.number for each in sheet.sessions), default=0) + 1, title and clean_name(title)
    play = Play(sheet)
    keep_record(play.actor, id=id, number=number, title=title)
    return play.result(number=number, title=title)


def remove_session_record(sheet: Sheet, key: str) -> Result:
    record, play = _record(sheet, key), Play(sheet)
    play.actor.edit(sessions=tuple(each for each in sheet.sessions if each is not record))
    return play.result(number=record.number, title=record.title)


def recall_session(sheet: Sheet, key: str) -> Result:
    """It gives a PP that is spent before any other, so it serves wherever one does."""
    _check_has_records(sheet)
    record = unspent_record(sheet, key)
    if record.recalled:
        raise Refusal("already_recalled", rule="P21", number=record.number)
    play = Play(sheet)
    earn(play.actor, 1, "recall")
    play.actor.edit(
        sessions=tuple(replace(each, recalled=True) if each is record else each for each in sheet.sessions),
        recalled_points=sheet.recalled_points + play.actor.sheet.plot_points - sheet.plot_points,
    )
    return play.result(number=record.number, title=record.title)
