from tables.switches import PUBLIC_ROLLS

GLOBALS = {"shows_rolls": PUBLIC_ROLLS.on}
