// The page's state, without a browser.

import "./games.js";
import "./link.js";
import "./property.js";
import "./saves.js";
import "./wording.js";
