"""An answer is rendered from the subject that the action changed, which must match a fresh read."""

import pytest

from sheets.documents import character_document
from sheets.selectors import characters_at, find_character
from tables.registry import ACTIONS
from tables.write import perform


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("cortex/step", {"set": "stress", "name": "wounds", "by": 1}),
        ("cortex/step", {"set": "stress", "name": "fear", "by": -1}),
        ("cortex/step", {"set": "abilities", "name": "Wits", "by": -1}),
        ("private-note", {"text": "Hush"}),
        ("archive", {}),
    ],
)
def test_the_subject_is_left_as_it_would_be_read(ann, iska, name, data):
    iska.do("cortex/step", set="stress", name="fear", by=1)

    def load_everything(character):
        character_document(character, ann.user)
        characters_at(character.table)

    action = ACTIONS["characters", name]
    subject = perform(action, user=ann.user, subject_id=iska.id, data=data, precondition=load_everything).subject
    fresh = find_character(ann.user, iska.id)
    assert character_document(subject, ann.user) == character_document(fresh, ann.user)
    assert characters_at(subject.table) == characters_at(fresh.table)
    assert all(each is subject for each in characters_at(subject.table))
