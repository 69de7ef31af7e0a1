"""Run a checkpoint's guesser in NumPy, and check its chances against hangman's.

Usage: python3 guesser.py HANGMAN CHECKPOINT [FLAG...]

The flags go to `hangman hint`: name the checkpoint's list with them if its letters are not a-z.
docs/checkpoints.md describes the network.
"""

import json
import random
import subprocess
import sys

import numpy as np


def load(path):
    """Return a checkpoint's alphabet and its guesser's tensors."""
    with open(path, "rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        data = file.read()
    tensors = {
        name.removeprefix("guesser."): np.frombuffer(data[slice(*t["data_offsets"])], {"F32": "<f4", "F16": "<f2"}[t["dtype"]])
        .astype("<f4")
        .reshape(t["shape"])
        for name, t in header.items()
        if name.startswith("guesser.")
    }
    return header["__metadata__"]["alphabet"], tensors


def dense(w, layer, x):
    return x @ w[layer + ".input"] + w[layer + ".bias"]


def sigmoid(x):
    return (1 + np.tanh(x / 2)) / 2


def lstm(w, layer, x):
    hidden = cell = np.zeros(len(w[layer + ".recurrent"]))
    states = []
    for sums in dense(w, layer, x):
        i, f, g, o = np.split(sums + hidden @ w[layer + ".recurrent"], 4)
        cell = sigmoid(f) * cell + sigmoid(i) * np.tanh(g)
        hidden = sigmoid(o) * np.tanh(cell)
        states.append(hidden)
    return np.array(states)


def chances(alphabet, w, pattern, wrong):
    """Return each open letter's chance of being in a word such as "_a__"."""
    symbols, guessed = alphabet + "_", set(pattern + wrong) - {"_"}
    x = np.zeros((len(pattern), len(w["embedding.input"])))
    for i in range(len(pattern)):
        for slot, j in enumerate(range(i - 2, i + 3)):
            if 0 <= j < len(pattern):
                x[i, slot * len(symbols) + symbols.index(pattern[j])] = 1
    x[:, [5 * len(symbols) + alphabet.index(letter) for letter in guessed]] = 1

    hidden = np.maximum(dense(w, "embedding", x), 0)
    for block in ("", "2", "3", "4"):
        if f"hidden{block}.input" in w:
            forward = lstm(w, f"lstm{block}.forward", hidden)
            backward = lstm(w, f"lstm{block}.backward", hidden[::-1])[::-1]
            hidden = np.maximum(dense(w, f"hidden{block}", np.hstack([forward, backward, hidden])), 0)
    _, log_shares = np.hsplit(dense(w, "output", hidden), 2)

    odds = np.exp(log_shares[[c == "_" for c in pattern]]).sum(axis=0)
    unscaled = {letter: odds[i] / (1 + odds[i]) for i, letter in enumerate(alphabet) if letter not in guessed}
    return {letter: chance / min(sum(unscaled.values()), 1) for letter, chance in unscaled.items()}


def main(hangman, checkpoint, *flags):
    alphabet, w = load(checkpoint)
    random.seed(1)
    worst = 0
    for length in range(1, 21):
        *shown, wrong = random.sample(alphabet, min(4, len(alphabet) - 1))
        pattern = "".join(random.choices(shown + ["_"] * 3, k=length - 1)) + "_"
        command = [hangman, "hint", pattern, "--wrong", wrong, "--strategy", "lstm", "--checkpoint", checkpoint, "--json", *flags]
        theirs = json.loads(subprocess.check_output(command))["letters"]
        ours = chances(alphabet, w, pattern, wrong)
        assert {entry["letter"] for entry in theirs} == set(ours), pattern
        worst = max(worst, *(abs(ours[entry["letter"]] - entry["chance"]) for entry in theirs))
    print(f"The largest difference in a letter's chance is {worst:.1e}.")
    return 0 if worst < 1e-4 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
