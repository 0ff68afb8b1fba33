"""How long `hedgerow rules` takes to print an answer, against `hedgerow score`, as whole processes."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure

RUNS = 7
POSITION = Path(__file__).parents[1] / "tests" / "fixtures" / "positions" / "village.yaml"
QUESTIONS = {
    "Village Green, yes or no": ("village-green", "can I put a lawn on a pond"),
    "Village Green, an open question": ("village-green", "when does the game end"),
    "Village Green, no answer": ("village-green", "do zebras eat soup by the pond"),
    "Pergola, yes or no": ("pergola", "can I skip the frog jump"),
    "Pergola, an open question": ("pergola", "how do ladybugs score"),
    "Pergola, no answer": ("pergola", "do zebras eat soup with the frog"),
}


def processor_ms(*arguments: str) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "hedgerow", *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return 1000 * (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


def figures() -> Iterator[Figure]:
    for name, question in QUESTIONS.items():
        pairs = [
            (processor_ms("rules", *question), processor_ms("score", str(POSITION))) for _ in range(RUNS)
        ]
        rules, score = map(median, zip(*pairs, strict=True))
        yield Figure(name, rules, "ms", score, "hedgerow score", at_most=2)
