# The page without a server, and the page's tests that `make test` leaves out.

PAGE := cmd/internal/web

.PHONY: site test-site test-firefox bench-site screenshot

site: ## Build dist/site: the page for any static host, with the solver as WebAssembly
	rm -rf dist/site
	go run ./cmd/internal/site dist/site

test-site: build site $(PAGE)/node_modules ## Test dist/site in Chromium, against the moves of bin/hangman
	node --test-reporter=spec $(PAGE)/test/site/site.test.js

test-firefox: $(PAGE)/node_modules ## Run the page's browser tests in Firefox
	HANGMAN_BROWSER=firefox HANGMAN_REQUIRE_BROWSER=1 go test ./$(PAGE) -run TestPageInABrowser -count 1

bench-site: site $(PAGE)/node_modules ## Measure dist/site in Chromium, and the build in the folder BESIDE
	node $(PAGE)/test/site/bench.js $(BESIDE)

screenshot: site $(PAGE)/node_modules ## Retake the manual's picture of the page
	node $(PAGE)/test/site/screenshot.js docs/images/web.png

$(PAGE)/node_modules: $(PAGE)/package-lock.json
	npm --prefix $(PAGE) ci
	touch $@
