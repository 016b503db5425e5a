"""What the benchmarks share: the lists, the timer, and a way to print figures."""

import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
BUILD = ROOT / "build" / "bench"
_FOLDER = tempfile.TemporaryDirectory()
SCRATCH = Path(_FOLDER.name)

# Jobs that are compared take turns this often.
ROUNDS = 15

# A peer is stopped after this many seconds.
PEER_CAP = 120


def words(name: str) -> list[str]:
    return (ROOT / "tests" / "lists" / f"{name}.txt").read_text().split()


def as_file(lines: list[str], suffix: str = ".txt") -> Path:
    path = SCRATCH / f"{len(list(SCRATCH.iterdir()))}{suffix}"
    path.write_text("\n".join(lines) + "\n")
    return path


def figures(*command: object) -> list[float]:
    """The numbers that a program prints, or none if it fails or passes the cap."""
    environment = {**os.environ, "NODE_PATH": str(BUILD / "node_modules")}
    try:
        done = subprocess.run(
            list(map(str, command)), capture_output=True, timeout=PEER_CAP, env=environment
        )
    except subprocess.TimeoutExpired:
        return []
    return [] if done.returncode else list(map(float, done.stdout.split()))


def in_turns(*commands: tuple[object, ...], rounds: int = ROUNDS) -> list[list[float]]:
    """The figures of the round with the median ratio of the last command's time to the first's.

    A shared machine's speed comes and goes, so only times from one round can be compared.
    """
    results = [[figures(*command) for command in commands] for _ in range(rounds)]
    whole = sorted(filter(all, results), key=lambda result: result[-1][0] / result[0][0])
    return whole[len(whole) // 2] if whole else results[0]


def ours(job: str, file: Path, side: int, calls: int) -> tuple[object, ...]:
    return BUILD / "timer", job, file, side, calls


def duration(seconds: float) -> str:
    unit, scale = next(
        it for it in [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)] if seconds >= it[1] or it[0] == "µs"
    )
    return f"{seconds / scale:.{1 if seconds < 100 * scale else 0}f} {unit}"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))
