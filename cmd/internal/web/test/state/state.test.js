// The page's state, without a browser: node cmd/internal/web/test/state/state.test.js

import "./guess.js";
import "./hint.js";
import "./link.js";
import "./store.js";
import "./watch.js";
import "./wording.js";
