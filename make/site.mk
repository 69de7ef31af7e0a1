# The page without a server, and the page's tests that `make test` leaves out.

PAGE := cmd/internal/web

.PHONY: wire site test-site test-webkit test-chromium test-firefox bench-site bench-features screenshot

wire: ## Renew the API's description and the page's types, after a change to a request or an answer
	go run ./$(PAGE)/describe

site: ## Build dist/site: the page for any static host, with the solver as WebAssembly
	rm -rf dist/site
	go run ./cmd/internal/site dist/site

test-site: build site $(PAGE)/node_modules ## Test dist/site in Chromium, against the moves of bin/hangman
	node --test-reporter=spec $(PAGE)/test/site/site.test.js
	node --test-reporter=spec $(PAGE)/test/site/faults.test.js

test-webkit: site $(PAGE)/node_modules ## Play one game of dist/site in WebKit, and reload it offline (needs webkit2gtk-driver and xvfb)
	xvfb-run -a node --test-reporter=spec $(PAGE)/test/site/webkit.test.js

test-chromium: ## Run the page's browser tests in Chromium
test-firefox: ## Run the page's browser tests in Firefox
test-chromium test-firefox: $(PAGE)/node_modules
	HANGMAN_BROWSER=$(@:test-%=%) HANGMAN_REQUIRE_BROWSER=1 go test ./$(PAGE) -run TestPageInABrowser -count 1

bench-site: site $(PAGE)/node_modules ## Measure dist/site in Chromium, and the build in the folder BESIDE
	node $(PAGE)/test/site/bench.js $(BESIDE)

bench-features: build site $(PAGE)/node_modules ## Time each feature through each interface
	go run ./cmd/internal/speed

screenshot: site $(PAGE)/node_modules ## Retake the manual's picture of the page, and draw the app's icons
	node $(PAGE)/test/site/screenshot.js docs/images/web.png

$(PAGE)/node_modules: $(PAGE)/package-lock.json
	npm --prefix $(PAGE) ci
	touch $@
