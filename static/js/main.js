// What every page does. Rules and wording are the server's; this only carries clicks there and answers back.
import "./clicks.js";
import "./enter.js";
import "./forms.js";
import "./growing.js";
import "./language.js";
import "./remembered.js";
import "./stream.js";
import "./widgets.js";
