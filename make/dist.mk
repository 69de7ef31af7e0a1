# Release archives, and the notices that they must carry.

# The platforms of a release. `make dist TARGETS=linux/amd64` builds fewer.
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
TARGETS := $(PLATFORMS)
NOTICE_TARGETS := $(PLATFORMS) js/wasm
GENERATE_NOTICES := go run ./internal/generate/notices $(NOTICE_TARGETS)
NOTICES := cmd/internal/notices/notices.txt
# These packages are large and never hot, so a release does not inline their functions.
COLD_PACKAGES := gonum.org/... gorgonia.org/tensor/... google.golang.org/... github.com/gogo/... github.com/golang/... github.com/apache/... \
	github.com/awalterschulze/... github.com/charmbracelet/... charm.land/... github.com/spf13/... crypto/tls crypto/x509
# As BUILD, but smaller: without the symbol table, debugging information, and HTTP/2, which needs the TLS that the server lacks.
RELEASE_BUILD := $(subst -ldflags ',-ldflags '-s -w -funcalign=16 ,$(BUILD)) -tags nethttpomithttp2 $(COLD_PACKAGES:%=-gcflags=%=-l)
# What an archive holds beside the program and its notices. A test checks that the manual links to nothing else.
ARCHIVED := README.md CHANGELOG.md LICENSE docs python/hangman_solver.py
MAX_BINARY_BYTES := 66000000
SHA256SUM ?= $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

.PHONY: notices check-notices dist check-dist-arm

notices: ## Regenerate the linked code's notices, which `hangman licenses` prints
	text=$$($(GENERATE_NOTICES)) && printf '%s\n' "$$text" >$(NOTICES)

check-notices: ## Fail if that text is stale
	$(GENERATE_NOTICES) | cmp - $(NOTICES) || { echo 'run make notices'; exit 1; }

dist: check-notices ## Build an archive for each platform in dist/, with checksums
	rm -rf dist/hangman-* dist/SHA256SUMS
	@set -e; for target in $(TARGETS); do \
		os=$${target%/*}; arch=$${target#*/}; name=hangman-$(VERSION)-$$os-$$arch; \
		mkdir -p dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(RELEASE_BUILD) -o dist/$$name/ ./cmd/hangman; \
		bytes=$$(cat dist/$$name/hangman* | wc -c); \
		echo "dist/$$name.tar.gz: a binary of" $$bytes bytes; \
		test $$bytes -lt $(MAX_BINARY_BYTES) || { echo "that is over the limit of $(MAX_BINARY_BYTES)"; exit 1; }; \
		tar -cf - $(ARCHIVED) | tar -C dist/$$name -xf -; go run ./cmd/hangman licenses >dist/$$name/NOTICES.txt; \
		tar -C dist -czf dist/$$name.tar.gz $$name; rm -r dist/$$name; \
	done
	cd dist && $(SHA256SUM) hangman-*.tar.gz > SHA256SUMS

check-dist-arm: ## After dist, check the checksums and run the Linux ARM archive under qemu-user
	cd dist && $(SHA256SUM) -c SHA256SUMS
	@set -e; folder=$$(mktemp -d); trap 'rm -r "$$folder"' EXIT; \
	tar -C "$$folder" --strip-components 1 -xzf dist/hangman-*-linux-arm64.tar.gz; \
	hangman() { HANGMAN_CACHE_DIR=off qemu-aarch64 "$$folder/hangman" "$$@"; }; \
	hangman licenses | cmp - "$$folder/NOTICES.txt"; \
	hangman play elephant --lang en | grep Won; \
	hangman play élève --lang fr | grep Won
