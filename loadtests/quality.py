"""How good the puzzles are, and what they cost, on the corpus by tier and effort."""

from loadtests.support import corpus, recount
from loadtests.support.attempts import attempts
from loadtests.support.console import figure, mean, options, positive, row, table
from loadtests.support.corpus import Case
from loadtests.support.server import Server

# Fewer seeds where each takes longer, so that a run stays near a minute.
SEEDS = {"quick": 3, "normal": 3, "thorough": 1}

ALWAYS_COMPLETE = {"typical", "large", "two-directions", "dense-0.8", "dense-0.9", "dense-1.0"}
DENSE_COMPLETE = {
    "normal": {"dense-1.1": 0.90, "dense-1.2": 0.20},
    "thorough": {"dense-1.1": 0.96, "dense-1.2": 0.40},
}
FAILING_MS = {"normal": 80, "thorough": 600}

CROSSINGS = {
    "quick": {"20": 1.12, "40": 1.15, "60": 1.15},
    "normal": {"20": 1.20, "40": 1.26, "60": 1.27},
    "thorough": {"20": 1.25, "40": 1.32, "60": 1.37},
}
PLACED_ON_TIGHT_40 = {"quick": 0.84, "normal": 0.91, "thorough": 0.94}
MS_FOR_60_ANSWERS = {"quick": 4, "normal": 30, "thorough": 300}
LARGEST_CROSSWORD = "150 in 50x50"

SENTENCE = "WELLDONEYOUHAVEFOUNDEVERYWORDINTHEPUZZLE"
MESSAGES = [SENTENCE[:length] for length in range(10, 41)]


def word_searches(server: Server, seeds: dict[str, int], lists: int | None) -> None:
    columns = ["Complete", "Diagonal words", "CPU ms, complete", "CPU ms, failing"]
    table("Word search", "Tier", "Effort", "Runs", *columns)
    for tier, cases in corpus.tiers("word-search").items():
        for effort, count in seeds.items():
            made = attempts(server, cases[:lists], count, effort)
            runs = [(recount.word_search(it.case, it.grid), it.cpu_ms) for it in made]
            is_promised = tier in ALWAYS_COMPLETE and effort != "quick"
            least = 1.0 if is_promised else DENSE_COMPLETE.get(effort, {}).get(tier)
            diagonal = figure(mean(it.diagonal for it, _ in runs), ".0%")
            row(
                tier,
                effort,
                len(runs),
                figure(mean(it.complete for it, _ in runs), ".1%", least=least),
                f"{diagonal} (40 to 60%)" if tier == "typical" else diagonal,
                figure(mean(ms for it, ms in runs if it.complete)),
                figure(mean(ms for it, ms in runs if not it.complete), most=FAILING_MS.get(effort)),
            )


def hidden_messages(server: Server, seeds: int, lists: int | None) -> None:
    shares, cpu = [], []
    for case in corpus.tiers("word-search")["typical"][:lists]:
        exact = 0
        for seed in range(seeds):
            message = MESSAGES[seed % len(MESSAGES)]
            reply, cpu_ms = server.send_counting_cpu(case.request(seed, size=None, hiddenMessage=message))
            game = reply.json()
            has_every_word = recount.word_search(case, recount.grid_of(game)).complete
            exact += has_every_word and recount.leftover_letters(game) == message
            cpu.append(cpu_ms)
        shares.append(exact / seeds)
    columns = ["Runs", "Exact", "Exact on the worst list", "CPU ms", "Worst CPU ms"]
    table("Hidden messages of 10 to 40 letters, typical lists, no size given", *columns)
    worst = figure(min(shares), ".0%", least=0.95)
    row(len(cpu), figure(mean(shares), ".1%"), worst, figure(mean(cpu)), figure(max(cpu)))


def crosswords(server: Server, seeds: dict[str, int], lists: int | None) -> None:
    columns = ["Complete", "Placed", "Crossings an answer", "Density", "CPU ms"]
    table("Crossword", "Tier", "Effort", "Runs", *columns)
    largest = [Case("crossword", corpus.words(150, start), {"maxSize": 50}) for start in (0, 150)]
    for tier, cases in (corpus.tiers("crossword") | {LARGEST_CROSSWORD: largest}).items():
        for effort, count in seeds.items():
            made = list(attempts(server, cases[:lists], count, effort))
            runs = [recount.crossword(it.case, it.grid) for it in made]
            is_promised = tier.isdigit() and effort == "normal"
            least_placed = PLACED_ON_TIGHT_40[effort] if tier == "tight-40" else None
            most_ms = {("60", effort): MS_FOR_60_ANSWERS[effort], (LARGEST_CROSSWORD, "normal"): 1000}
            row(
                tier,
                effort,
                len(runs),
                figure(mean(it.complete for it in runs), ".0%", least=1.0 if is_promised else None),
                figure(mean(it.placed for it in runs), ".1%", least=least_placed),
                figure(mean(it.crossings for it in runs), ".3f", least=CROSSINGS[effort].get(tier)),
                figure(mean(it.density for it in runs), ".3f", least=0.37 if is_promised else None),
                figure(mean(it.cpu_ms for it in made), most=most_ms.get((tier, effort))),
            )


def main() -> None:
    parts = ["word-search", "messages", "crossword"]
    parser = options(__doc__)
    parser.add_argument("--only", choices=parts, help="measure one part")
    parser.add_argument("--effort", choices=SEEDS, help="measure one effort")
    parser.add_argument("--seeds", type=positive, help="seeds a list (default: 3, and 1 for thorough)")
    parser.add_argument("--quick", action="store_true", help="one list a tier, to see that the tool works")
    arguments = parser.parse_args()
    efforts = [arguments.effort] if arguments.effort else SEEDS
    seeds = {effort: arguments.seeds or (1 if arguments.quick else SEEDS[effort]) for effort in efforts}
    lists = 1 if arguments.quick else None
    with Server(arguments.binary) as server:
        # The first game also builds tables that all later ones share.
        server.send(corpus.requests("word-search", "typical")[0]).ok()
        if arguments.only in (None, "word-search"):
            word_searches(server, seeds, lists)
        if arguments.only in (None, "messages"):
            hidden_messages(server, 5 if arguments.quick else 100, lists)
        if arguments.only in (None, "crossword"):
            crosswords(server, seeds, lists)


if __name__ == "__main__":
    main()
