# The NEON kernels, under Debian's qemu-user.

ARM_TEST := CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go test -vet=off -exec qemu-aarch64 -short

.PHONY: test-arm arm-instructions

test-arm: ## Run the kernels' tests and the gradient checks on emulated arm64 (needs qemu-user)
	$(ARM_TEST) ./internal/network/kernel
	$(ARM_TEST) -run 'Gradients|FusedLSTM' ./lstm

arm-instructions: ## Count a training step's arm64 instructions, NEON against pure Go (needs qemu-user and a C compiler)
	internal/network/kernel/testdata/count_instructions.sh
