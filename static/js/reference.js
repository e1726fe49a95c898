const wanted = location.hash.slice(1);
const allRules = document.getElementById("all-rules");

// A refusal may cite a rule just because this table lacks it.
if (allRules && /^[A-Z]\d+$/.test(wanted) && !document.getElementById(wanted)) location.replace(allRules.href + location.hash);

// Beside the text there is room for a game's contents: those of the rule that was asked for, or the first.
if (matchMedia("(width >= 60rem)").matches) {
  const game = document.getElementById(wanted)?.closest("article[data-game]")?.dataset.game;
  document.querySelector(game ? `.contents [data-game=${game}]` : ".contents details").open = true;
}
