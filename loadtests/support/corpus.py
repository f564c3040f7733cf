"""The model-written lists in loadtests/corpus/, and everyday requests made from them."""

import json
from dataclasses import dataclass
from functools import cache

from loadtests.support.console import ROOT
from loadtests.support.server import Json, Request


@dataclass(frozen=True)
class Case:
    kind: str
    words: list[str]
    settings: Json

    def request(self, seed: int = 0, **settings: object) -> Request:
        body = {"list": self.words, "settings": self.settings | settings, "seed": seed, "version": 3}
        return Request(f"/v1/{self.kind}", body)


@cache
def tiers(kind: str) -> dict[str, list[Case]]:
    """The cases for `word-search` or `crossword`, by tier."""
    cases: dict[str, list[Case]] = {}
    for line in (ROOT / f"loadtests/corpus/{kind}.jsonl").read_text().splitlines():
        record = json.loads(line)
        cases.setdefault(record["tier"], []).append(Case(kind, record["list"], record["settings"]))
    return cases


def words(count: int, start: int = 0) -> list[str]:
    """Distinct everyday words."""
    pool = dict.fromkeys(word for case in tiers("word-search")["large"] for word in case.words)
    return list(pool)[start : start + count]


def requests(kind: str, tier: str, **settings: object) -> list[Request]:
    return [case.request(0, **settings) for case in tiers(kind)[tier]]


def bingo(entries: int, cards: int, size: int = 5) -> Request:
    return Case("bingo", words(entries), {"cards": cards, "size": size}).request()


def as_pdf(request: Request, sheets: str = "all") -> Request:
    return Request(f"{request.path}?format=pdf&sheets={sheets}", request.body)


def small_games() -> dict[str, list[Request]]:
    """What a teacher asks for most, each on twelve different lists."""
    themes = [case.words for case in tiers("word-search")["large"]]
    return {
        "typical word search": requests("word-search", "typical"),
        "30 bingo cards from 48 words": [Case("bingo", it[:48], {"cards": 30}).request() for it in themes],
        "20-word scramble": [Case("scramble", it[:20], {}).request() for it in themes],
    }
