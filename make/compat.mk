# The promise that a program written against the last release still compiles.

APIDIFF := golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

.PHONY: compat

# apidiff leaves internal packages out, and exits 0 whatever it finds.
compat: ## Check that every exported name of the last release still works
	@set -e; work=$$(mktemp -d); trap 'rm -rf "$$work"' EXIT; module=$$(go list -m); \
	GOBIN=$$work go install $(APIDIFF); \
	mkdir $$work/released; git archive $(RELEASED) | tar -x -C $$work/released; \
	(cd $$work/released && $$work/apidiff -m -w $$work/released.api $$module); \
	$$work/apidiff -m -incompatible $$work/released.api $$module >$$work/report 2>$$work/notes || { cat $$work/notes; exit 1; }; \
	if grep -v '^Ignoring internal package' $$work/report; then echo "these changes break programs written against $(RELEASED)"; exit 1; fi; \
	echo "compatible with $(RELEASED)"
