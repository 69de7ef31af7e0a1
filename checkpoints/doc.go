// Package checkpoints reads and writes trained networks, and holds the ones that ship in the binary.
//
// A [Checkpoint] is a list of named float32 tensors, with the alphabet they were trained for and the hash
// of the word list they were trained on. It never holds the list. If it has a [Run], training can go on
// from it. The package does not know what the tensors mean: package lstm checks their names and shapes.
//
// The files are safetensors (https://github.com/huggingface/safetensors), so NumPy and PyTorch can open
// them. [Checkpoint.Save] replaces a file atomically and always gives the same bytes for the same
// checkpoint. [Load] trusts nothing in a file: it checks each claimed size before allocating, verifies a
// checksum of the whole file, and says whether a bad one is cut short, damaged, too new, too large or
// not a checkpoint at all. [Decode] does the same with bytes in memory.
//
// To pick a network for a word list, ask [Shipped] for one trained on that very list, and otherwise take
// [Builtin] if its alphabet fits.
package checkpoints
