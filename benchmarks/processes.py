"""What Linux tells of a server's processes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def family(id: int) -> Iterator[int]:
    yield id
    with suppress(OSError):
        for thread in Path(f"/proc/{id}/task").iterdir():
            for child in (thread / "children").read_text().split():
                yield from family(int(child))


def cpu_ms(id: int) -> float:
    """User and system time so far, with that of its descendants, running or ended."""
    ticks = 0
    for each in family(id):
        # It may have just ended.
        with suppress(OSError):
            after_name = Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()
            ticks += sum(map(int, after_name[11:15]))
    return ticks * 1000 / os.sysconf("SC_CLK_TCK")
