"""Reads the staged rounds: model-written and model-labelled talk, kept beside the recipe."""

import csv
import re
from pathlib import Path

from .corpus import LABELS, Dialogue, Utterance

FOLDER = Path(__file__).parent.parent / "staged"
CHANCES = re.compile(f"[0-9]{{{len(LABELS)}}}")


def read_line(row: dict[str, str], path: Path) -> Utterance:
    if "chances" in row:
        if not CHANCES.fullmatch(row["chances"] or ""):
            raise SystemExit(f'{path} needs one digit a strategy as the chances of "{row["utterance"]}".')
        target = tuple(int(digit) / 10 for digit in row["chances"])
        return Utterance(row["speaker"], row["utterance"], tuple(p >= 0.5 for p in target), target)
    named = set(filter(None, (row["labels"] or "").split("; ")))
    if unknown := named - set(LABELS):
        raise SystemExit(f"{path} has a label that is not a strategy: {', '.join(sorted(unknown))}.")
    return Utterance(row["speaker"], row["utterance"], tuple(label in named for label in LABELS))


def read_round(path: Path) -> Dialogue:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        columns = set(rows.fieldnames or ())
        if not ({"speaker", "utterance"} <= columns and {"chances", "labels"} & columns):
            raise SystemExit(f"{path} needs the columns speaker, utterance, and chances or labels.")
        return [read_line(row, path) for row in rows if (row["utterance"] or "").strip()]


# The same kind of model wrote "val" and "train", so scores on "val" overstate the gain on real talk.
def load_staged(part: str) -> list[Dialogue]:
    """The parts are "werewolf", and "train" and "val" for other games. No game is in two of them."""
    return [read_round(path) for path in sorted((FOLDER / part).glob("*.tsv"))]
