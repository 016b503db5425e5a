"""How good puzzles are: their weaving, their levels, and how often a message gets a size."""

import random
import statistics
import time

import wordgames
from layout import mean_figures
from measure import ROOT, duration, row, table

PUZZLES = 200
# The long ones, which leave a pick of 20 words some choice.
THEMES = sorted(theme.name for theme in wordgames.find_themes("en") if theme.size >= 40)

# From 5 to 40 letters.
MESSAGES = [
    "Bravo",
    "Good job",
    "Well done",
    "Great work",
    "You are a star",
    "Happy holidays",
    "Have a great summer",
    "Welcome back to school",
    "Practice makes perfect",
    "Learning is a great adventure",
    "Reading takes you to wonderful places",
    "Be kind to one another on each day of the year",
]

# From 13 to 17 letters.
MIDDLING_MESSAGES = [
    "Happy holidays",
    "Keep on reading",
    "You found them all",
    "Have a great summer",
    "Best class in school",
]


def from_themes(count: int, options: wordgames.SpecOptions) -> list[wordgames.Puzzle]:
    """Puzzles of `count` words, from one English theme after another."""
    lists = (wordgames.WordList.theme(THEMES[seed % len(THEMES)]) for seed in range(PUZZLES))
    return [
        wordgames.Spec(words.pick(count, seed=seed), **options).generate(seed)
        for seed, words in enumerate(lists)
    ]


def weaving() -> None:
    table("Weaving", "puzzles", "side by side", "crossing", "on the border", "largest gap")
    cases = {
        "18 theme words in 15x15": from_themes(18, {"size": 15}),
        "the same, all directions": from_themes(18, {"size": 15, "directions": "all"}),
        "12 theme words in 20x20": from_themes(12, {"size": 20}),
    }
    for side in (17, 15):
        file = ROOT / "tests" / "lists" / "book100.csv"
        book = wordgames.generate_book(file, size=side, directions="all", seed=0)
        cases[f"book100 in {side}x{side}, all directions"] = list(book)
    for name, puzzles in cases.items():
        figures = mean_figures(puzzles)
        shares = figures.side_by_side, figures.crossing, figures.on_the_border
        row(name, *(f"{share:.1%}" for share in shares), f"{figures.largest_gap:.1f}")


def levels() -> None:
    columns = "words with a false start", "false starts a word", "middle 80% of ratings"
    table("Levels", "level", *columns)
    for level in ("easy", "medium", "hard", "expert"):
        puzzles = from_themes(18, {"size": 16, "difficulty": level})
        figures = mean_figures(puzzles)
        tenths = statistics.quantiles((puzzle.rating for puzzle in puzzles), n=10)
        ratings = f"{tenths[0]:.1f} to {tenths[-1]:.1f}"
        row(level, f"{figures.with_a_false_start:.0%}", f"{figures.false_starts:.1f}", ratings)


def messages() -> None:
    table("Messages", "words", "requests", "gave up", "of those, in a shape", "median time")
    for name, may_redraw in [("picked by the spec", True), ("a fixed list", False)]:
        outcomes = [message_request(seed, may_redraw) for seed in range(400)]
        failed = [shape for shape, is_made, _ in outcomes if not is_made]
        median = statistics.median(seconds for _, _, seconds in outcomes)
        row(name, len(outcomes), len(failed), sum(map(bool, failed)), duration(median))


def mixing() -> None:
    columns = "requests", "gave up", "two-thirds on one axis", "side by side", "median time"
    table("Mixing around a message", "grid", *columns)
    for name, shape in [("rectangle", None), ("circle", "circle")]:
        outcomes = [mixing_request(seed, shape) for seed in range(PUZZLES)]
        puzzles = [puzzle for puzzle, _ in outcomes if puzzle]
        striped = sum(map(is_striped, puzzles))
        row(
            name,
            len(outcomes),
            len(outcomes) - len(puzzles),
            f"{striped} ({striped / len(puzzles):.1%})",
            f"{mean_figures(puzzles).side_by_side:.0%}",
            duration(statistics.median(seconds for _, seconds in outcomes)),
        )


def mixing_request(seed: int, shape: str | None) -> tuple[wordgames.Puzzle | None, float]:
    """A fixed list of 10 to 16 theme words around a message of about 15 letters, and its time."""
    draw = random.Random(seed)
    words = wordgames.WordList.theme(draw.choice(THEMES)).pick(draw.randint(10, 16), seed=seed)
    message = draw.choice(MIDDLING_MESSAGES)
    start = time.perf_counter()
    try:
        puzzle = wordgames.generate(words, message=message, shape=shape, seed=seed)
    except wordgames.GaveUpError:
        return None, time.perf_counter() - start
    return puzzle, time.perf_counter() - start


def is_striped(puzzle: wordgames.Puzzle) -> bool:
    """Whether two-thirds of the words or more lie along one axis."""
    axes = [("e", "w"), ("s", "n"), ("se", "nw"), ("sw", "ne")]
    most = max(sum(word.direction in axis for word in puzzle.words) for axis in axes)
    return 3 * most >= 2 * len(puzzle.words)


def message_request(seed: int, may_redraw: bool) -> tuple[str | None, bool, float]:
    """The shape of a classroom's request, whether it was made, and in how many seconds."""
    draw = random.Random(seed)
    words = wordgames.WordList.theme(draw.choice(THEMES))
    count = draw.randint(8, 20)
    shape = draw.choice([None, draw.choice(wordgames.shapes())])
    start = time.perf_counter()
    try:
        wordgames.generate(
            words if may_redraw else words.pick(count, seed=seed),
            pick=count if may_redraw else None,
            message=draw.choice(MESSAGES),
            directions=draw.choice(["easy", "classic", "all"]),
            shape=shape,
            seed=seed,
        )
    except wordgames.GaveUpError:
        return shape, False, time.perf_counter() - start
    return shape, True, time.perf_counter() - start
