"""The chart's odds as icepool works them out: `icepool_odds.py FIGHTS ROUNDS`.

It prints what `marchtable odds --json` does, and on standard error the median seconds of one round.
"""

import importlib
import json
import statistics
import sys
import time
from fractions import Fraction

# Loaded by name, so that this file can be type-checked where icepool is not installed.
icepool = importlib.import_module("icepool")

# The points lost on each total of two dice, from 2 to 12 (rule 7.1).
CHART = {
    ("stronger", "infantry"): [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3],
    ("weaker", "infantry"): [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
    ("weaker", "cavalry"): [0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
    ("weaker", "gunners"): [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1],
}


def losses(line: list[int], fights: int) -> tuple[Fraction, dict[int, Fraction]]:
    """The mean total, and the chance of each."""
    total = fights @ (2 @ icepool.d6).map(dict(enumerate(line, start=2)))
    return total.mean(), dict(zip(total.outcomes(), total.probabilities(), strict=True))


def main() -> None:
    fights, rounds = (int(word) for word in sys.argv[1:])
    seconds = []
    for _ in range(rounds):
        began = time.perf_counter()
        odds = {arm: losses(line, fights) for arm, line in CHART.items()}
        seconds.append(time.perf_counter() - began)
    sides: dict[str, dict[str, object]] = {}
    for (side, arm), (mean, chance) in odds.items():
        sides.setdefault(side, {})[arm] = {"mean": mean, "chance": chance}
    print(json.dumps({"fights": fights, **sides}, default=str, indent=1))
    print(statistics.median(seconds), file=sys.stderr)


if __name__ == "__main__":
    main()
