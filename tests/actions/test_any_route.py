"""After any route, no link, stream or webhook reaches what its holder may not see, and every limit holds.

`STEPDICE_TEST_SEEDS=20` tries more seeds.
"""

import os
from random import Random

import pytest

from tables.change import Change
from tables.registry import ACTIONS
from tests.actions.cases import CASES
from tests.actions.random_play import LARGE, SMALL, Play, move_campaign


@pytest.mark.parametrize("seed", range(int(os.environ.get("STEPDICE_TEST_SEEDS", "3"))))
def test_the_invariants_hold_after_every_action_in_any_order(db, monkeypatch, seed):
    monkeypatch.setattr("core.limits.CHARACTERS", 6)
    monkeypatch.setattr("tables.stream.batch.close_old_connections", lambda: None)
    done, finish = set(), Change.finish

    def noting(change):
        # Some entries go with their campaign, in the same request.
        done.add((change.entry.kind, change.entry.action))
        finish(change)

    monkeypatch.setattr(Change, "finish", noting)
    chance = Random(seed)
    play = Play(chance)
    for step in chance.sample([*CASES, *LARGE], len(CASES) + len(LARGE)):
        if step in LARGE:
            play.insist(step)
        else:
            play.play(step)
        play.disturb(chance.choice(SMALL))
    play.insist(move_campaign)
    assert ACTIONS.keys() - done - play.oracle.done == set()
