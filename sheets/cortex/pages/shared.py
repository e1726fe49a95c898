"""What a sheet shows of all that its table shares: the doom pool, the turn order, timed tests and complications."""

from sheets.games import Panel

PANELS: tuple[Panel, ...] = ()
