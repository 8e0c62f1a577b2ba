"""Reads the staged rounds of other games: model-written and model-labelled talk, kept beside the recipe."""

import csv
from pathlib import Path

from .corpus import LABELS, Dialogue, Utterance

FOLDER = Path(__file__).parent.parent / "staged"
# A model labels more tidily than people do, so these labels are not taken as certain.
TARGET_WITH_LABEL, TARGET_WITHOUT = 0.85, 0.01


def read_round(path: Path) -> Dialogue:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    lines: Dialogue = []
    for row in rows:
        named = set(filter(None, row["labels"].split("; ")))
        if unknown := named - set(LABELS):
            raise SystemExit(f"{path} has a label that is not a strategy: {', '.join(sorted(unknown))}.")
        labels = tuple(label in named for label in LABELS)
        target = tuple(TARGET_WITH_LABEL if given else TARGET_WITHOUT for given in labels)
        lines.append(Utterance(row["speaker"], row["utterance"], labels, target))
    return lines


def load_staged(split: str) -> list[Dialogue]:
    """No game is in both "train" and "val", so "val" measures how a model carries over to a new game."""
    return [read_round(path) for path in sorted((FOLDER / split).glob("*.tsv"))]
