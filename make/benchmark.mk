# The benchmark, and the numbers that are fitted on it.

.PHONY: benchmark ablations fit fit-shares fit-meaning fit-chance fit-corrections

benchmark: build ## Play every strategy on BENCHMARK's test words
	bin/hangman eval --train-set $(BENCHMARK)/words_250000_train.txt.gz --test-set $(BENCHMARK)/test.txt.gz \
		--secret unlisted --strategy bigram,fallback,lstm,context,weighted,em,ngram,hybrid
	HANGMAN_BENCHMARK=$(abspath $(BENCHMARK)) go test ./lstm -run '^$$' -bench Speller -benchtime 1x

ablations: ## Measure what each stage of the player adds, on BENCHMARK's dev words
	go run ./ensemble/internal/ablate -benchmark $(BENCHMARK)

# The networks of the shuffled list are not shipped. This is about the work of a default run.
bin/shuffled.safetensors: | build
	bin/hangman train-lstm --train-set $(BENCHMARK)/shuffled_train.txt.gz --steps 2000 --seed 1 --weights-only --out $@.part --force
	mv $@.part $@

fit-shares: ## Fit the shares of the prior to files of secrets, as in SECRETS='en=a.txt de=b.txt'
	$(if $(SECRETS),,$(error name the secrets, as in SECRETS=en=secrets.txt))
	go run ./ensemble/internal/fit $(SECRETS)

fit-meaning: ## Fit how categories and clues are read to a file of real games, as in GAMES=games.tsv
	$(if $(GAMES),,$(error name the games, as in GAMES=games.tsv))
	go run ./ensemble/internal/fit -games $(GAMES)
	$(MAKE) categories

fit: bin/shuffled.safetensors $(if $(SECRETS),fit-shares) ## Fit the player's numbers again: the shares if SECRETS is given, the rescoring weights and the chance of winning
	go run ./ensemble/internal/fit -benchmark $(BENCHMARK) -shuffled $< -seed 1
	$(MAKE) fit-chance

fit-chance: ## Fit the network for the chance of winning, which changes no move
	go run ./ensemble/internal/fit -benchmark $(BENCHMARK) -chance -seed 1

fit-corrections: ## Correct the chance of winning for real games, as in GAMES=games.tsv, and for any SECRETS
	$(if $(GAMES),,$(error name the games, as in GAMES=games.tsv))
	go run ./ensemble/internal/fit -corrections $(GAMES) $(SECRETS)
