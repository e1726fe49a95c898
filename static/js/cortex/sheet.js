// The Cortex sheet's behaviour. It carries picks to the server and shows its answers; it knows no rule.
import "./challenge-dice.js";
import "./creation.js";
import "./dialogs.js";
import "./reload.js";
import "./result.js";
import "./saved-pools.js";
import "./typed.js";
import "./tray.js";
