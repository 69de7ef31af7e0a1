# Training the shipped checkpoints, and checks that need Python.

SHIPPED := checkpoints/shipped
PYTHON  ?= python3

.PHONY: train-builtin train-benchmark check-numpy bench-torch

# add-ranker NAME, FLAGS trains a ranker for the released guesser and speller. It needs the git history.
define add-ranker
	git show $(RELEASED):$(SHIPPED)/$(1).safetensors > bin/released-$(1).safetensors
	bin/hangman train-lstm --from bin/released-$(1).safetensors --only ranker --seed 1 $(2) \
		--out $(SHIPPED)/$(1).safetensors --force --weights-only
endef

train-builtin: build ## Train the shipped checkpoint of the built-in list
	$(call add-ranker,builtin,--lang en --steps 2000)

train-benchmark: build ## Train the shipped checkpoint of BENCHMARK's training list
	$(call add-ranker,benchmark,--train-set $(BENCHMARK)/words_250000_train.txt.gz --steps 3000)

check-numpy: build ## Check the guesser against a copy in NumPy, which PYTHON must have
	$(PYTHON) lstm/testdata/guesser.py bin/hangman $(SHIPPED)/builtin.safetensors --lang en

bench-torch: ## Compare training speed with PyTorch, which PYTHON must have
	go test ./lstm -run '^$$' -bench Train -benchtime 30x
	$(PYTHON) lstm/testdata/torch_speed.py
