"""Makes puzzles for corpus cases on a server, and recounts each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from loadtests.support import recount
from loadtests.support.corpus import Case
from loadtests.support.server import Server


@dataclass(frozen=True)
class Attempt:
    """One puzzle, by any generator."""

    case: Case
    grid: recount.Grid
    cpu_ms: float


def attempts(server: Server, cases: Sequence[Case], seeds: int, effort: str) -> Iterator[Attempt]:
    """Ends the run if a game's report disagrees with the recount, or its grid is not the size asked for."""
    for case in cases:
        for seed in range(seeds):
            request = case.request(seed, effort=effort)
            reply, cpu_ms = server.send_counting_cpu(request)
            game = reply.json()
            grid = recount.grid_of(game)
            if not _is_as_reported(case, grid, game["report"]["complete"]):
                raise SystemExit(f"the recount disagrees with the report for {request}")
            yield Attempt(case, grid, cpu_ms)


def _is_as_reported(case: Case, grid: recount.Grid, complete: bool) -> bool:
    sides = {len(grid), *map(len, grid)}
    if case.kind == "word-search":
        return sides == {case.settings["size"]} and recount.word_search(case, grid).complete == complete
    counted = recount.crossword(case, grid)
    return counted.valid and counted.complete == complete and max(sides) <= int(case.settings["maxSize"])
