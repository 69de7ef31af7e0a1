# Release archives.

TARGETS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

.PHONY: dist

dist: ## Build an archive for each platform in dist/
	rm -rf dist
	@set -e; for target in $(TARGETS); do \
		os=$${target%/*}; arch=$${target#*/}; name=hangman-$(VERSION)-$$os-$$arch; \
		echo dist/$$name.tar.gz; mkdir -p dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/$$name/ ./cmd/hangman; \
		cp -R README.md LICENSE docs dist/$$name; cp words/builtin/COPYRIGHT dist/$$name/COPYRIGHT-SCOWL; \
		tar -C dist -czf dist/$$name.tar.gz $$name; rm -r dist/$$name; \
	done
