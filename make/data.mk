# Regenerating the built-in data. docs/languages.md says what that needs.

# The data folder of the wordfreq package, which holds large_en.msgpack.gz.
WORDFREQ ?= $(shell python3 -c 'import wordfreq; print(wordfreq.DATA_PATH)')
# The folder with the dictionaries of Debian's hunspell-pl and hunspell-ru.
HUNSPELL ?= /usr/share/hunspell
# The folder of corpora in conda-forge's nltk_data, that of spaCy's models, and that of the npm packages.
NLTK ?= $(CONDA_PREFIX)/lib/nltk_data/corpora
SPACY ?= $(CONDA_PREFIX)
NPM ?= node_modules
# The codes of the languages to regenerate. Without any, all are.
LANGS ?=

.PHONY: lexicons categories measure-languages

lexicons: ## Regenerate the data of LANGS, or of all languages, from WORDFREQ, NLTK, SPACY, NPM and Debian's packages
	go run ./internal/generate/lexicon -wordfreq '$(WORDFREQ)' -hunspell '$(HUNSPELL)' -nltk '$(NLTK)' -spacy '$(SPACY)' -npm '$(NPM)' $(LANGS)
	$(MAKE) categories

categories: ## Renew the examples and counts of the usual categories, after a change to a deck
	go run ./internal/generate/lexicon -categories $(LANGS)

measure-languages: build ## Play each language's held-out words
	@set -e; for code in $(filter-out en,$(patsubst words/lang/%/list.bin,%,$(wildcard words/lang/*/list.bin))); do \
		bin/hangman eval --strategy ngram --lang $$code --games 1000; \
	done
