# Training the shipped checkpoints.

SHIPPED := checkpoints/shipped
PYTHON  ?= python3

.PHONY: train-builtin train-benchmark bench-torch

train-builtin: build ## Train the shipped checkpoint of the built-in list
	bin/hangman train-lstm --out $(SHIPPED)/builtin.safetensors --force --weights-only

train-benchmark: build ## Train the shipped checkpoint of BENCHMARK's training list
	bin/hangman train-lstm --train-set $(BENCHMARK)/words_250000_train.txt.gz --steps 20000 --seed 1 \
		--out $(SHIPPED)/benchmark.safetensors --force --weights-only

bench-torch: ## Compare training speed with PyTorch, which PYTHON must have
	go test ./lstm -run '^$$' -bench Train -benchtime 30x
	$(PYTHON) lstm/testdata/torch_speed.py
