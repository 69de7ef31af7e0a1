# Training the shipped checkpoints, and checks that need Python.

SHIPPED := checkpoints/shipped
PYTHON  ?= python3

.PHONY: train-builtin train-benchmark check-numpy bench-torch

# train NAME, FLAGS trains in runs/, and ships the finished weights. A run that was stopped there carries on.
define train
	mkdir -p runs
	bin/hangman train-lstm $(2) --hidden 192 --depth 2 --seed 1 --weights-only \
		--out runs/$(1).safetensors $(if $(wildcard runs/$(1).safetensors),--resume)
	go run ./internal/generate/halve runs/$(1).safetensors $(SHIPPED)/$(1).safetensors
	rm runs/$(1).safetensors
endef

train-builtin: build ## Train the shipped checkpoint of the built-in list
	$(call train,builtin,--lang en --steps 10000)

# Three times the steps win no more games: the guesser then learns the short listed words by heart.
train-benchmark: build ## Train the shipped checkpoint of BENCHMARK's training list
	$(call train,benchmark,--train-set $(BENCHMARK)/words_250000_train.txt.gz --steps 20000)

check-numpy: build ## Check the guesser against a copy in NumPy, which PYTHON must have
	$(PYTHON) lstm/testdata/guesser.py bin/hangman $(SHIPPED)/builtin.safetensors --lang en

bench-torch: ## Compare training speed with PyTorch, which PYTHON must have
	go test ./lstm -run '^$$' -bench TrainGuesser -benchtime 15x
	$(PYTHON) lstm/testdata/torch_speed.py
