"""Fairgrid beside other open-source generators, on the same lists and judged by the same recount."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from loadtests.support import corpus, recount, wrk
from loadtests.support.attempts import Attempt, attempts
from loadtests.support.console import ROOT, figure, mean, options, program, row, table
from loadtests.support.corpus import Case
from loadtests.support.server import Server


@dataclass(frozen=True)
class Peer:
    name: str
    version: str
    registry: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


BLEX = Peer("@blex41/word-search", "1.2.0", "npm")
WORD_SEARCH_GENERATOR = Peer("word-search-generator", "5.1.0", "pypi")
GENXWORD = Peer("genxword", "2.2.0", "pypi")
LAYOUT_GENERATOR = Peer("crossword-layout-generator", "0.1.1", "npm")

# How many lists of each tier all generators get. word-search-generator sets the pace.
WORD_SEARCH_LISTS = {"typical": 12, "large": 6, "two-directions": 12, "dense-0.9": 18, "dense-1.1": 18}
CROSSWORD_TIERS = ("20", "40", "60", "tight-40")
RATIO_ROUNDS = 3


class Scratch:
    """A folder that holds the peers, and a Python new enough for them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.python = (
            Path(sys.executable) if sys.version_info >= (3, 12) else self.folder / "python/bin/python"
        )

    def install(self) -> None:
        peers = (BLEX, WORD_SEARCH_GENERATOR, GENXWORD, LAYOUT_GENERATOR)
        stamp, wanted = self.folder / "installed", f"{self.python} {peers}"
        if stamp.exists() and stamp.read_text() == wanted:
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self.python.exists():
            prefix = self.folder / "python"
            run(
                program("micromamba"),
                "create",
                "-qy",
                "-p",
                prefix,
                "-c",
                "conda-forge",
                "python=3.12",
                "pip",
            )
        npm_peers = [f"{peer.name}@{peer.version}" for peer in peers if peer.registry == "npm"]
        run(program("npm"), "install", "--silent", "--ignore-scripts", "--prefix", self.folder, *npm_peers)
        pip = (self.python, "-m", "pip", "install", "--quiet", "--upgrade", "--target", self.folder / "pypi")
        run(*pip, f"{WORD_SEARCH_GENERATOR.name}=={WORD_SEARCH_GENERATOR.version}")
        # Its dependencies are for its window and its drawing.
        run(*pip, "--no-deps", f"{GENXWORD.name}=={GENXWORD.version}")
        stamp.write_text(wanted)

    def attempts(self, peer: Peer, cases: Sequence[Case]) -> list[Attempt]:
        runner: list[str | Path] = [self.python, "-m", "loadtests.runners.pypi"]
        if peer.registry == "npm":
            runner = [program("node"), "loadtests/runners/npm.mjs"]
        paths = {"NODE_PATH": str(self.folder / "node_modules"), "PYTHONPATH": str(self.folder / "pypi")}
        # Longest first is the order in which a greedy generator does best.
        given = [{"words": sorted(it.words, key=len, reverse=True), "settings": it.settings} for it in cases]
        with tempfile.NamedTemporaryFile() as output:
            subprocess.run(
                [*runner, peer.name, output.name],
                input=json.dumps(given).encode(),
                stdout=subprocess.DEVNULL,
                cwd=ROOT,
                env=os.environ | paths,
                check=True,
            )
            results = json.load(output)
        return [Attempt(case, it["grid"], it["cpuMs"]) for case, it in zip(cases, results, strict=True)]


def run(*command: str | Path) -> None:
    # Standard output is kept for the tables.
    subprocess.run(command, check=True, stdout=sys.stderr)


def by_tier(
    tiers: dict[str, list[Case]], generators: dict[str, list[Attempt]]
) -> Iterator[tuple[str, str, list[Attempt]]]:
    for tier, cases in tiers.items():
        for generator, made in generators.items():
            if in_tier := [attempt for attempt in made if attempt.case in cases]:
                yield tier, generator, in_tier


def word_searches(server: Server, scratch: Scratch, lists: int | None) -> None:
    tiers = {}
    for tier, count in WORD_SEARCH_LISTS.items():
        every = corpus.tiers("word-search")[tier]
        tiers[tier] = every[:: len(every) // count][:lists]
    cases = [case for tier in tiers.values() for case in tier]
    generators = {
        "Fairgrid": list(attempts(server, cases, 3, "normal")),
        str(BLEX): scratch.attempts(BLEX, cases * 10),
        str(WORD_SEARCH_GENERATOR): scratch.attempts(WORD_SEARCH_GENERATOR, cases),
    }
    table("Word search", "Tier", "Generator", "Runs", "Every word exactly once", "Diagonal words", "CPU ms")
    for tier, generator, made in by_tier(tiers, generators):
        counts = [recount.word_search(it.case, it.grid) for it in made]
        shares = (mean(it.complete for it in counts), mean(it.diagonal for it in counts))
        cpu = figure(mean(it.cpu_ms for it in made))
        row(tier, generator, len(made), *(figure(share, ".0%") for share in shares), cpu)


def crosswords(server: Server, scratch: Scratch, lists: int | None) -> None:
    tiers = {tier: corpus.tiers("crossword")[tier][:lists] for tier in CROSSWORD_TIERS}
    cases = [case for tier in tiers.values() for case in tier]
    # crossword-layout-generator has no size setting, so it gets no tight lists and may use any size.
    roomy = [case for tier in tiers if not tier.startswith("tight") for case in tiers[tier]]
    generators = {
        "Fairgrid": list(attempts(server, cases, 1 if lists else 3, "normal")),
        str(GENXWORD): scratch.attempts(GENXWORD, cases),
        str(LAYOUT_GENERATOR): scratch.attempts(LAYOUT_GENERATOR, roomy),
    }
    columns = ["Valid", "Placed", "Crossings an answer", "Density", "CPU ms"]
    table("Crossword", "Tier", "Generator", "Runs", *columns)
    for tier, generator, made in by_tier(tiers, generators):
        counts = [recount.crossword(it.case, it.grid) for it in made]
        row(
            tier,
            generator,
            len(made),
            figure(mean(it.valid for it in counts), ".0%"),
            figure(mean(it.placed for it in counts), ".1%"),
            figure(mean(it.crossings for it in counts), ".2f"),
            figure(mean(it.density for it in counts), ".2f"),
            figure(mean(it.cpu_ms for it in made)),
        )


def cpu_ratio(server: Server, scratch: Scratch, rounds: int) -> None:
    cases = corpus.tiers("word-search")["typical"]
    ours, theirs = [], []
    for _ in range(rounds):
        ours.append(wrk.cpu_microseconds(server, [case.request() for case in cases], 1, connections=1))
        theirs.append(fmean(it.cpu_ms for it in scratch.attempts(BLEX, cases * 40)) * 1000)
    ratio = median(own / other for own, other in zip(ours, theirs, strict=True))
    columns = ["Fairgrid over HTTP, µs", f"{BLEX} in-process, µs", "Ratio"]
    table(f"CPU for a typical word search, median of {rounds} rounds", *columns)
    row(figure(median(ours)), figure(median(theirs)), figure(ratio, ".3f", most=0.1))


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--scratch", type=Path, default=ROOT / "target/peers", help="default: target/peers")
    parser.add_argument("--only", choices=["install", "word-search", "crossword", "ratio"])
    parser.add_argument("--quick", action="store_true", help="one list a tier, to see that the tool works")
    arguments = parser.parse_args()
    scratch = Scratch(arguments.scratch)
    scratch.install()
    lists = 1 if arguments.quick else None
    with Server(arguments.binary) as server:
        server.send(corpus.requests("word-search", "typical")[0]).ok()
        if arguments.only in (None, "word-search"):
            word_searches(server, scratch, lists)
        if arguments.only in (None, "crossword"):
            crosswords(server, scratch, lists)
        if arguments.only in (None, "ratio"):
            cpu_ratio(server, scratch, 1 if arguments.quick else RATIO_ROUNDS)


if __name__ == "__main__":
    main()
