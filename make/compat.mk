# The promise that a program which follows the last release's manual still compiles.

# The examples that the manual points to.
SHOWN_EXAMPLES := ensemble host simgames

.PHONY: compat

compat: ## Check the Go names and the examples that the last release's manual shows
	@set -e; work=$$(mktemp -d _compat.XXXXXX); trap 'rm -rf "$$work"' EXIT; \
	for package in $(SHOWN_EXAMPLES); do \
		mkdir $$work/$$package; git show $(RELEASED):$$package/example_test.go >$$work/$$package/example_test.go; \
		go test -c -vet=off -o /dev/null ./$$work/$$package; \
	done; \
	names=$$(git grep -ohE '\b(ensemble|game|host|words|simgames|fr|List)\.[A-Z][A-Za-z]+' $(RELEASED) -- README.md docs | sort -u); \
	test -n "$$names"; \
	for name in $$(echo "$$names" | sed 's|^List|words.List|; s|^fr|words/lang/fr|'); do \
		go doc ./$${name%%.*} $${name#*.} >/dev/null; \
	done; \
	echo "compatible with the manual of $(RELEASED)"
