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
// [For] picks the checkpoint for a word list. Unless the language's folder has its own, that is the one from
// [Shipped], which was trained on that very list, or else [Builtin]. Check that its alphabet fits the list.
package checkpoints
