# The benchmark, and the numbers that are fitted on it.

.PHONY: benchmark

benchmark: build ## Play every strategy on BENCHMARK's test words
	bin/hangman eval --train-set $(BENCHMARK)/words_250000_train.txt.gz --test-set $(BENCHMARK)/test.txt.gz \
		--secret unlisted --strategy bigram,fallback,lstm,context,weighted,em,ngram,hybrid
	HANGMAN_BENCHMARK=$(abspath $(BENCHMARK)) go test ./lstm -run '^$$' -bench Speller -benchtime 1x
