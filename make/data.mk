# Regenerating the built-in data.

.PHONY: words

words: ## Regenerate the built-in list from Debian's scowl package
	go run ./words/internal/scowl
