"""Call the hangman solver from Python, or have hangman evaluate a Python class that has ``guess(word)``.

Copy this file beside your own. It needs Python 3.9, and no other package.

To have hangman guess for you::

    with Solver() as solver:
        solver.guessed_letters = ["x", "z", "p", "e"]
        solver.guess("_ p p _ e ")  # "a"

To have hangman referee a class of yours, whose constructor gets the arguments that follow::

    hangman eval --solver "mine=python3 hangman_solver.py mine.py:MySolver {train}"

``{train}`` becomes the path of the training words. If the constructor takes no path, like that of the take-home
template's ``HangmanAPI``, the class is given the training words when it opens its own word file.
"""

from __future__ import annotations

import argparse
import builtins
import contextlib
import importlib.util
import inspect
import io
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol, TextIO

DEFAULT_LIVES = 6
USUAL_WORD_FILE = "words_250000_train.txt"  # the take-home template opens it by this name
TRAIN_FILE_PATTERN = "hangman-train-*.txt"  # what hangman eval puts in the place of {train}


class SolverError(Exception):
    """The program refused a board, or has stopped."""


class Solver:
    """One running ``hangman hint --stream``, with any of its flags: ``Solver("--lang", "de")``.

    ``guessed_letters`` holds the letters tried in this game. Each guess is added to it, and it is emptied when a board
    shows that another game has begun. Set it yourself if you play other letters, or leave a game unfinished.
    """

    def __init__(self, *flags: str, lives: int | None = None, program: str = "hangman") -> None:
        self.guessed_letters: list[str] = []
        self._lives = _lives_of(flags, lives)
        self._last_cells: list[str] = []
        self._last_guessed: set[str] = set()
        self._process = subprocess.Popen(
            [program, "hint", "--stream", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def guess(self, word: str, *, category: str = "", clue: str = "", earlier: Sequence[str] | None = None) -> str:
        """Return the next letter for a board such as ``"_ p p _ e "``.

        With each board, give the game's category and clue, and the same setter's earlier secrets, oldest first.
        """
        cells = list("".join(word.lower().split()))
        guessed = list(self.guessed_letters)
        if set(guessed) == self._last_guessed and self._is_new_game(cells):
            guessed = []
        told = {"category": category, "clue": clue, "earlier": earlier}
        letter = self._ask(json.dumps({"board": word, "guessed": guessed, "lives": self._lives, **told}))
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
        with contextlib.suppress(OSError):  # if the program has stopped, the empty answer below reports it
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


def _lives_of(flags: Sequence[str], keyword: int | None) -> int:
    """Return the lives of a game, which a flag or a keyword may give."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--lives", type=int, default=DEFAULT_LIVES if keyword is None else keyword)
    try:
        lives: int = parser.parse_known_args(flags)[0].lives
    except argparse.ArgumentError as error:
        raise SolverError(str(error)) from None
    if keyword not in (None, lives):
        raise SolverError(f"--lives {lives} and lives={keyword} disagree: give one")
    return lives


class Guesser(Protocol):
    """A class of yours. It may also have ``reset()``, which is called before each game.

    If it has a string attribute ``category`` or ``clue``, that is set to the game's category or clue, or to ``""``.
    A list attribute ``earlier`` is set to the setter's earlier secrets. All three may also start as ``None``.
    """

    guessed_letters: list[str] | set[str]
    tries_remains: int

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
            with contextlib.suppress(AttributeError):  # the class works it out itself, or has no slot for it
                guesser.tries_remains = board.get("lives", DEFAULT_LIVES) - len(board["wrong"])
            for told, kind in (("category", str), ("clue", str), ("earlier", list)):
                if hasattr(guesser, told) and isinstance(getattr(guesser, told), (kind, type(None))):
                    setattr(guesser, told, board.get(told, kind()))
            letter = guesser.guess("".join(cell + " " for cell in board["pattern"]))
        print(json.dumps({"letter": letter}), file=answers, flush=True)


def _start_game(guesser: Guesser) -> None:
    # The take-home template narrows current_dictionary with each guess, and its own game loop fills it again.
    if hasattr(guesser, "current_dictionary") and hasattr(guesser, "full_dictionary"):
        guesser.current_dictionary = guesser.full_dictionary.copy()
    if hasattr(guesser, "reset"):
        guesser.reset()


class _WordFileSwap:
    """Stands in for ``open``, so that a class reads the training words when it asks for its own word file.

    Setting ``full_dictionary`` afterwards would be too late for the tables that a constructor derives from it.
    """

    def __init__(self, train: Path) -> None:
        self._train = train
        self.names = {USUAL_WORD_FILE}
        self._swapped: set[str] = set()
        self._others: set[Path] = set()  # files that were read as they are
        self._open = io.open
        for module in (builtins, io):
            setattr(module, "open", self)

    def __call__(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        reads_by_name = not isinstance(file, int) and set(mode) <= set("rtb")
        return self._open(self._choose(file) if reads_by_name else file, mode, *more, **options)

    def _choose(self, file: Any) -> Any:
        path = Path(os.fsdecode(file))
        if path.name not in self.names:
            self._others.add(path.absolute())
            return file
        if path.name not in self._swapped:
            print(f"hangman_solver.py: the class reads the training words in place of {path.name}", file=sys.stderr)
        self._swapped.add(path.name)
        return self._train

    def _words_in(self, path: Path) -> set[str]:
        with self._open(path, encoding="utf-8-sig", errors="replace") as file:
            return set(file.read().lower().split())

    def has_reached(self, guesser: Guesser) -> bool:
        """Tell whether a guesser has got the training words and no others. It may have dropped some that it read."""
        dictionary, train = _dictionary_of(guesser), self._words_in(self._train)
        return dictionary <= train if self._swapped else dictionary == train

    def sources_of(self, words: set[str]) -> set[str]:
        """Return the names of the files that were read as they are, and that hold all these words."""
        return {path.name for path in self._others if path.is_file() and words <= self._words_in(path)}


def _import_class(target: str) -> Callable[..., Guesser]:
    file, _, name = target.rpartition(":")
    path = Path(file)
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if not path.is_file() or not spec or not spec.loader:
        sys.exit(f"{target!r} does not name a Python file and a class, as mine.py:MySolver does")
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, str(path.parent))
    spec.loader.exec_module(module)
    if not hasattr(module, name):
        sys.exit(f"{file} has no class {name}")
    found: Callable[..., Guesser] = getattr(module, name)
    if hasattr(found, "determine_hangman_url"):  # the template's constructor calls it, and it goes online
        found.determine_hangman_url = staticmethod(lambda *_: "")
    return found


def _takes_a_path(constructor: Any, position: int) -> bool:
    """Tell whether the constructor has a parameter at this position, other than the template's access token."""
    parameters = inspect.signature(constructor).parameters.values()
    names = [p.name for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    if position < len(names):
        return not names[position].endswith("token")
    takes_any_number = any(p.kind == p.VAR_POSITIONAL for p in parameters)
    return takes_any_number and not hasattr(constructor, "determine_hangman_url")


def _dictionary_of(guesser: Guesser) -> set[str]:
    return {str(word).strip().lower() for word in getattr(guesser, "full_dictionary", ())} - {""}


def _load(target: str, arguments: Sequence[str]) -> Guesser:
    train = next((argument for argument in arguments if Path(argument).match(TRAIN_FILE_PATTERN)), None)
    if train is None:
        return _import_class(target)(*arguments)
    swap = _WordFileSwap(Path(train))  # before the import, which may read words too
    constructor = _import_class(target)
    if _takes_a_path(constructor, arguments.index(train)):
        return constructor(*arguments)
    return _build_on_swapped_words(target, constructor, [argument for argument in arguments if argument != train], swap)


def _build_on_swapped_words(target: str, constructor: Any, arguments: Sequence[str], swap: _WordFileSwap) -> Guesser:
    """Build a class that opens its own word file, and check that it has got the training words."""
    guesser: Guesser = constructor(*arguments)
    if not swap.has_reached(guesser) and _dictionary_of(guesser):
        # The class's word file has an unexpected name. Now that the name is known, build the class again.
        swap.names |= swap.sources_of(_dictionary_of(guesser))
        guesser = _import_class(target)(*arguments)
    if not swap.has_reached(guesser):
        sys.exit(
            f"{target} cannot be given the training words alone: let its constructor take "
            "the path of its word file as the first argument, and learn from nothing else"
        )
    return guesser


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("usage: python3 hangman_solver.py FILE.py:CLASS [ARGUMENT...]")
    with contextlib.redirect_stdout(sys.stderr):
        loaded = _load(sys.argv[1], sys.argv[2:])
    serve(loaded, (line.decode("utf-8") for line in sys.stdin.buffer), sys.stdout)
