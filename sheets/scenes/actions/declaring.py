"""What every action on scenes and foes has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from core.refusals import not_found
from tables.change import Change
from tables.models import Table
from tables.registry import TABLES, Action, Data, Run, action
from tables.rights import Permission


def gm_action(name: str, **options: Any) -> Callable[[Run], Action]:
    """A GM's action at a campaign. A private table has an id too, but no scenes."""

    def declare(run: Run) -> Action:
        @wraps(run)
        def at_a_campaign(change: Change, table: Table, data: Data) -> Data | None:
            if not table.shared:
                raise not_found()
            return run(change, table, data)

        return action(TABLES, name, permission=Permission.GM, **options)(at_a_campaign)

    return declare
