#!/usr/bin/env bash
# Counts the arm64 instructions of one training step, with NEON and in pure Go, and fails if NEON needs
# more than a quarter. These are counts under an emulator, not times: a processor takes longer over some
# instructions than others, and waits for memory.
#
# A step is one iteration of lstm's BenchmarkTrainStep/threads=1, less a run of its setup alone.
# Run it from the repository's root. It needs qemu-user and a C compiler, and takes some minutes.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# QEMU 9 stopped loading plugins of version 1, and earlier ones load no other.
qemu_major=$(qemu-aarch64 -version | sed -n 's/.*version \([0-9]*\).*/\1/p')
cc -O2 -shared -fPIC -DPLUGIN_VERSION=$((qemu_major < 9 ? 1 : 2)) -o "$work/count.so" internal/network/kernel/testdata/count_instructions.c

# count BUILD PATTERN prints the instructions of one run of the benchmarks that match.
count() {
	GOMAXPROCS=1 qemu-aarch64 -plugin "$work/count.so" "$work/$1" \
		-test.run '^$' -test.bench "$2" -test.benchtime 1x >"$work/$1.log" 2>&1 || { cat "$work/$1.log" >&2; exit 1; }
	awk '$1 == "instructions" { print $2 }' "$work/$1.log"
}

# step BUILD prints the instructions of one step.
step() {
	local setup whole
	setup=$(count "$1" '^BenchmarkTrainStep$/^nothing$')
	whole=$(count "$1" '^BenchmarkTrainStep$/^threads=1$')
	grep -q 'ns/op' "$work/$1.log" || { echo 'the benchmark of a step did not run' >&2; exit 1; }
	echo "$1: $whole instructions, of which $setup are setup" >&2
	echo $((whole - setup))
}

export CGO_ENABLED=0 GOOS=linux GOARCH=arm64
go test -c -vet=off -o "$work/neon" ./lstm
go test -c -vet=off -o "$work/purego" -tags purego ./lstm

step neon >"$work/neon.count" &
neon=$!
step purego >"$work/purego.count"
wait "$neon"

awk -v neon="$(<"$work/neon.count")" -v pure="$(<"$work/purego.count")" 'BEGIN {
	printf "instructions a step: NEON %.2f billion, pure Go %.2f billion, ratio %.3f\n", neon / 1e9, pure / 1e9, neon / pure
	exit (neon > pure / 4)
}'
