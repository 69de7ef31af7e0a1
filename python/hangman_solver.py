"""Join a Python class with ``guess(word)`` to the hangman program, in either direction.

Copy this file beside your own. It needs Python 3.9, and no other package.

To have hangman guess for you::

    with Solver() as solver:
        solver.guessed_letters = ["x", "z", "p", "e"]
        solver.guess("_ p p _ e ")  # "a"

To have hangman referee a class of yours, whose constructor gets the arguments that follow::

    hangman eval --solver "mine=python3 hangman_solver.py mine.py:MySolver {train}"
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol, TextIO


class SolverError(Exception):
    """The program refused a board, or has stopped."""


class Solver:
    """One running ``hangman hint --stream``, with any of its flags: ``Solver("--lang", "de")``.

    ``guessed_letters`` holds the letters tried in this game. Each guess is added to it, and it is emptied when a board
    shows that another game has begun. Set it yourself if you play other letters, or leave a game unfinished.
    """

    def __init__(self, *flags: str, lives: int = 6, program: str = "hangman") -> None:
        self.guessed_letters: list[str] = []
        self._lives = lives
        self._last_cells: list[str] = []
        self._last_guessed: set[str] = set()
        self._process = subprocess.Popen(
            [program, "hint", "--stream", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def guess(self, word: str) -> str:
        """Return the next letter for a board such as ``"_ p p _ e "``."""
        cells = list("".join(word.lower().split()))
        guessed = list(self.guessed_letters)
        if set(guessed) == self._last_guessed and self._is_new_game(cells):
            guessed = []
        letter = self._ask(json.dumps({"board": word, "guessed": guessed, "lives": self._lives}))
        # A new list, so that a game loop which adds the letter to its own does not find it there already.
        self.guessed_letters = [*guessed, letter]
        self._last_cells, self._last_guessed = cells, set(self.guessed_letters)
        return letter

    def _is_new_game(self, cells: list[str]) -> bool:
        if len(cells) != len(self._last_cells) or len(self._last_guessed - set(cells)) >= self._lives:
            return True
        return any(before.isalpha() and before != now for before, now in zip(self._last_cells, cells))

    def _ask(self, request: str) -> str:
        boards, answers = self._process.stdin, self._process.stdout
        assert boards and answers
        with contextlib.suppress(OSError):  # the missing answer tells
            print(request, file=boards, flush=True)
        line = answers.readline()
        if not line:
            raise SolverError(f"hangman has stopped with code {self._process.wait()}: see its message above")
        answer = json.loads(line)
        if "error" in answer:
            raise SolverError(answer["error"])
        return str(answer["letter"])

    def close(self) -> None:
        """End the program."""
        if self._process.returncode is None:
            self._process.communicate()

    def __enter__(self) -> Solver:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Guesser(Protocol):
    """A class of yours. It may also have ``reset()``, which is called before each game."""

    guessed_letters: list[str] | set[str]

    def guess(self, word: str) -> str: ...


def serve(guesser: Guesser, boards: Iterable[str], answers: TextIO) -> None:
    """Answer each board of ``hangman eval``. What the guesser prints goes to standard error."""
    keeps_a_set = isinstance(getattr(guesser, "guessed_letters", None), set)
    for line in boards:
        board = json.loads(line)
        hits = [cell for cell in board["pattern"] if cell.isalpha() and cell not in board.get("given", "")]
        guessed = list(dict.fromkeys([*hits, *board["wrong"]]))
        with contextlib.redirect_stdout(sys.stderr):
            if not guessed:
                _start_game(guesser)
            guesser.guessed_letters = set(guessed) if keeps_a_set else guessed
            letter = guesser.guess("".join(cell + " " for cell in board["pattern"]))
        print(json.dumps({"letter": letter}), file=answers, flush=True)


def _start_game(guesser: Guesser) -> None:
    # The usual template narrows current_dictionary with each guess, and its own game loop fills it again.
    if hasattr(guesser, "current_dictionary") and hasattr(guesser, "full_dictionary"):
        guesser.current_dictionary = guesser.full_dictionary.copy()
    if hasattr(guesser, "reset"):
        guesser.reset()


def _load(target: str, arguments: Sequence[str]) -> Guesser:
    file, _, name = target.rpartition(":")
    path = Path(file)
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if not path.is_file() or not spec or not spec.loader:
        sys.exit(f"{target!r} does not name a Python file and a class, as mine.py:MySolver does")
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, str(path.parent))
    with contextlib.redirect_stdout(sys.stderr):
        spec.loader.exec_module(module)
        if not hasattr(module, name):
            sys.exit(f"{file} has no class {name}")
        guesser: Guesser = getattr(module, name)(*arguments)
    return guesser


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("usage: python3 hangman_solver.py FILE.py:CLASS [ARGUMENT...]")
    serve(_load(sys.argv[1], sys.argv[2:]), (line.decode("utf-8") for line in sys.stdin.buffer), sys.stdout)
