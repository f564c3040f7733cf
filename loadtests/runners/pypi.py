"""Runs a generator from PyPI, found through PYTHONPATH. __init__.py describes the input and output."""

import json
import random
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from unittest.mock import MagicMock

from loadtests.support import recount
from loadtests.support.corpus import Case

Generator = Callable[[Case], recount.Grid]

# What Fairgrid may spend on 60 answers at its highest effort.
GENXWORD_SECONDS = 0.3


def word_search_generator() -> Generator:
    package = import_module("word_search_generator")

    def generate(case: Case) -> recount.Grid:
        words, directions = " ".join(case.words), ",".join(case.settings["directions"])
        # Its validators would drop palindromes, which the corpus has a right to.
        game = package.WordSearch(words, level=directions, size=case.settings["size"], validators=[])
        return ["".join(row) for row in game.puzzle]

    return generate


def genxword() -> Generator:
    # Only its drawing needs GTK and cairo.
    sys.modules.update(dict.fromkeys(["gi", "gi.repository", "cairo"], MagicMock()))
    module = import_module("genxword.calculate")

    def generate(case: Case) -> recount.Grid:
        """It stops at its first complete layout, so it is restarted, and its best layout is kept."""
        side, grids = case.settings["maxSize"], []
        deadline = time.process_time() + GENXWORD_SECONDS
        while (left := deadline - time.process_time()) > 0:
            layout = module.Crossword(side, side, recount.BLANK, [[word.upper(), ""] for word in case.words])
            layout.compute_crossword(max(left, 0.05))
            placed_letters = sum(len(word[0]) for word in layout.best_wordlist)
            grid = ["".join(row) for row in layout.best_grid]
            crossings = placed_letters - sum(side - row.count(recount.BLANK) for row in grid)
            grids.append((len(layout.best_wordlist), crossings, grid))
        return max(grids)[2]

    return generate


def main() -> None:
    name, output = sys.argv[1:]
    generate = {"word-search-generator": word_search_generator, "genxword": genxword}[name]()
    random.seed(0)
    results = []
    for case in json.load(sys.stdin):
        before = time.process_time()
        grid = generate(Case(name, case["words"], case["settings"]))
        results.append({"grid": grid, "cpuMs": (time.process_time() - before) * 1000})
    Path(output).write_text(json.dumps(results))


if __name__ == "__main__":
    main()
