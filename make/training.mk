# Training the shipped checkpoints, and checks that need Python.

SHIPPED := checkpoints/shipped
PYTHON  ?= python3
# The commit whose guesser and spellers the shipped checkpoints hold.
FIRST_WEIGHTS := f0a5e9e

.PHONY: train-builtin train-benchmark check-numpy bench-torch

# add-ranker NAME, FLAGS trains a ranker for that guesser and those spellers. It needs the git history.
define add-ranker
	git show $(FIRST_WEIGHTS):$(SHIPPED)/$(1).safetensors > bin/first-$(1).safetensors
	bin/hangman train-lstm --from bin/first-$(1).safetensors --only ranker --seed 1 $(2) \
		--out $(SHIPPED)/$(1).safetensors --force --weights-only
endef

train-builtin: build ## Train the shipped checkpoint of the built-in list
	$(call add-ranker,builtin,--lang en --steps 2000)

train-benchmark: build ## Train the shipped checkpoint of BENCHMARK's training list
	$(call add-ranker,benchmark,--train-set $(BENCHMARK)/words_250000_train.txt.gz --steps 3000)

check-numpy: build ## Check the guesser against a copy in NumPy, which PYTHON must have
	$(PYTHON) lstm/testdata/guesser.py bin/hangman $(SHIPPED)/builtin.safetensors --lang en

bench-torch: ## Compare training speed with PyTorch, which PYTHON must have
	go test ./lstm -run '^$$' -bench TrainGuesser -benchtime 15x
	$(PYTHON) lstm/testdata/torch_speed.py
