# Run `make help` for the targets.

VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
BUILD    := CGO_ENABLED=0 go build -trimpath -ldflags '-X github.com/hangman/hangman/cmd/internal/cli.version=$(VERSION)'
TARGETS  := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
SHIPPED  := checkpoints/shipped
FUZZTIME ?= 2m
PYTHON   ?= python3
# The folder with words_250000_train.txt and test.txt; docs/benchmark.md says how to make it.
BENCHMARK ?= benchmark

.PHONY: help build test test-race test-purego lint fuzz soak bench bench-torch dist benchmark train-builtin train-benchmark words

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/hangman
	$(BUILD) -o bin/hangman ./cmd/hangman

test: ## Run the tests (the browser test is skipped without Chromium)
	go test ./...

test-race: ## Run the quicker tests of concurrent code under the race detector (needs a C compiler)
	go test -race -short ./simgames ./internal/parallel ./internal/tablecache ./internal/atomicfile ./cmd/internal/web
	go test -race -run 'Contract/english|WhateverTheThreads' ./ensemble ./lstm

test-purego: ## Test the networks without assembly
	go test -tags purego -short -skip 'WhateverTheThreads|TurnsNaN|TrainerRefuses' ./internal/kernel ./lstm

lint: ## Run gofmt, go vet, golangci-lint and tsc
	@files=$$(gofmt -l .); test -z "$$files" || { echo "not formatted: $$files"; exit 1; }
	go vet ./...
	golangci-lint run ./...
	npm --prefix cmd/internal/web ci
	npm --prefix cmd/internal/web run check

fuzz: ## Fuzz the list, board and checkpoint parsers for FUZZTIME each
	go test ./words -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZTIME)
	go test ./game -run '^$$' -fuzz FuzzParseBoard -fuzztime $(FUZZTIME)
	go test ./checkpoints -run '^$$' -fuzz FuzzLoad -fuzztime $(FUZZTIME)

soak: ## Load the server with 64 clients on loopback for a minute
	HANGMAN_SOAK=1m go test ./cmd/internal/web -run TestSoak -count 1 -v

bench: ## Run the speed benchmarks
	go test -p 1 -run '^$$' -bench . ./...

bench-torch: ## Compare training speed with PyTorch, which PYTHON must have
	go test ./lstm -run '^$$' -bench Train -benchtime 30x
	$(PYTHON) lstm/testdata/torch_speed.py

dist: ## Build an archive for each platform in dist/
	rm -rf dist
	@set -e; for target in $(TARGETS); do \
		os=$${target%/*}; arch=$${target#*/}; name=hangman-$(VERSION)-$$os-$$arch; \
		echo dist/$$name.tar.gz; mkdir -p dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/$$name/ ./cmd/hangman; \
		cp -R README.md LICENSE docs dist/$$name; cp words/builtin/COPYRIGHT dist/$$name/COPYRIGHT-SCOWL; \
		tar -C dist -czf dist/$$name.tar.gz $$name; rm -r dist/$$name; \
	done

benchmark: build ## Play every strategy on BENCHMARK's test words
	bin/hangman eval --train-set $(BENCHMARK)/words_250000_train.txt --test-set $(BENCHMARK)/test.txt \
		--secret unlisted --strategy bigram,fallback,lstm,context,weighted,em,ngram,hybrid
	HANGMAN_BENCHMARK=$(abspath $(BENCHMARK)) go test ./lstm -run '^$$' -bench Speller -benchtime 1x

train-builtin: build ## Train the shipped checkpoint of the built-in list
	bin/hangman train-lstm --out $(SHIPPED)/builtin.safetensors --force --weights-only

train-benchmark: build ## Train the shipped checkpoint of BENCHMARK's training list
	bin/hangman train-lstm --train-set $(BENCHMARK)/words_250000_train.txt --steps 20000 --seed 1 \
		--out $(SHIPPED)/benchmark.safetensors --force --weights-only

words: ## Regenerate the built-in list from Debian's scowl package
	go run ./words/internal/scowl
