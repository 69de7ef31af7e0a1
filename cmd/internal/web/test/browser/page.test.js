// The page in a browser. One process runs all the files, so that they share it.

import "./hint.js";
import "./settings.js";
import "./watch.js";
import "./guess.js";
import "./class.js";
import "./network.js";
import "./phone.js";
import "./access.js";
