# Run `make help` for the targets.

VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
BUILD    := CGO_ENABLED=0 go build -trimpath -ldflags '-X github.com/hangman/hangman/cmd/internal/cli.version=$(VERSION)'
FUZZTIME ?= 2m
# The folder with the benchmark's word lists.
BENCHMARK ?= benchmark
# The last release. What its manual shows, and what users stored with it, must keep working.
RELEASED := f675fe3

.PHONY: help build test test-race test-memory test-purego lint fuzz soak bench

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/hangman
	$(BUILD) -o bin/hangman ./cmd/hangman

test: ## Run the tests that need no browser (the page's are skipped without Node.js)
	go test -skip TestPageInABrowser ./...

test-race: ## Run the quicker tests of concurrent code under the race detector (needs a C compiler)
	go test -race -short ./simgames ./internal/plumbing/parallel ./internal/plumbing/tablecache ./internal/plumbing/atomicfile ./cmd/internal/web ./cmd/internal/service
	go test -race -run 'Contract/english|WhateverTheThreads' ./ensemble ./lstm

test-memory: ## Check the server's peak memory against its stated bound (Linux)
	HANGMAN_MEMORY=1 go test ./cmd/internal/cli -run WithinItsMemory -v -count=1

test-purego: ## Test the networks without assembly
	go test -tags purego -short -skip 'WhateverTheThreads|TurnsNaN|TrainerRefuses' ./internal/network/kernel ./internal/network/neural ./lstm

lint: cmd/internal/web/node_modules ## Run gofmt, go vet, golangci-lint, tsc and mypy
	@files=$$(gofmt -l .); test -z "$$files" || { echo "not formatted: $$files"; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./cmd/hangman-wasm
	golangci-lint run ./...
	npm --prefix cmd/internal/web run check
	mypy --strict --cache-dir /dev/null python

fuzz: ## Fuzz the readers of lists, boards, chat and checkpoints for FUZZTIME each
	go test ./words -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZTIME)
	go test ./game -run '^$$' -fuzz FuzzParseBoard -fuzztime $(FUZZTIME)
	go test ./host -run '^$$' -fuzz FuzzPlayChat -fuzztime $(FUZZTIME)
	go test ./checkpoints -run '^$$' -fuzz FuzzLoad -fuzztime $(FUZZTIME)

soak: ## Load the server with 64 clients on loopback for a minute
	HANGMAN_SOAK=1m go test ./cmd/internal/web -run TestSoak -count 1 -v

bench: ## Run the speed benchmarks
	go test -p 1 -run '^$$' -bench . ./...

include make/*.mk
