#!/usr/bin/env bash
# Counts the arm64 instructions of one training step, with NEON and in pure Go, and fails if NEON needs
# more than a quarter. These are counts under an emulator, not times: a processor takes longer over some
# instructions than others, and waits for memory.
#
# A step is one iteration of lstm's BenchmarkTrain/step/threads=1, less a run of its setup alone.
# Run it from the repository's root. It needs qemu-user and a C compiler, and takes some minutes.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# QEMU 9 stopped loading plugins of version 1, and earlier ones load no other.
qemu_major=$(qemu-aarch64 -version | sed -n 's/.*version \([0-9]*\).*/\1/p')
cc -O2 -shared -fPIC -DPLUGIN_VERSION=$((qemu_major < 9 ? 1 : 2)) -o "$work/count.so" internal/kernel/testdata/count_instructions.c

# count prints the instructions of one run of the benchmarks that match a pattern.
count() {
	GOMAXPROCS=1 qemu-aarch64 -plugin "$work/count.so" "$work/lstm.test" \
		-test.run '^$' -test.bench "$1" -test.benchtime 1x >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 1; }
	awk '$1 == "instructions" { print $2 }' "$work/log"
}

# step prints the instructions of one step, in a build with the given tags.
step() {
	local setup whole
	CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go test -c -tags "$1" -o "$work/lstm.test" ./lstm || exit 1
	setup=$(count '^BenchmarkTrain$/^nothing$') || exit 1
	whole=$(count '^BenchmarkTrain$/^step$/^threads=1$') || exit 1
	grep -q 'ns/op' "$work/log" || { echo 'the benchmark of a step did not run' >&2; exit 1; }
	echo $((whole - setup))
}

neon=$(step '')
pure=$(step purego)
awk -v neon="$neon" -v pure="$pure" 'BEGIN {
	printf "instructions a step: NEON %.2f billion, pure Go %.2f billion, ratio %.3f\n", neon / 1e9, pure / 1e9, neon / pure
	exit neon > pure / 4
}'
