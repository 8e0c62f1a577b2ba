"""Reads the Werewolf Among Us splits from a folder, or from the hub when none is given."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

LABELS = (
    "Identity Declaration",
    "Accusation",
    "Interrogation",
    "Call for Action",
    "Defense",
    "Evidence",
)
HUB_DATASET = "bolinlai/Werewolf-Among-Us"


@dataclass(frozen=True)
class Utterance:
    speaker: str | None
    text: str
    labels: tuple[bool, ...] = (False,) * len(LABELS)
    # What training aims at in place of the labels, when there is a teacher.
    target: tuple[float, ...] | None = None


Dialogue = list[Utterance]


def split_path(folder: Path | None, source: str, split: str) -> Path:
    relative = f"{source}/split/{split}.json"
    if folder is not None:
        return folder / relative
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(HUB_DATASET, relative, repo_type="dataset"))


def load_split(folder: Path | None, source: str, split: str) -> list[Dialogue]:
    games = json.loads(split_path(folder, source, split).read_text(encoding="utf-8"))
    return [
        [
            Utterance(
                record["speaker"] or None,
                record["utterance"].strip(),
                tuple(label in record["annotation"] for label in LABELS),
            )
            for record in game["Dialogue"]
            # The page's export marks the lines that nobody has labelled, and accepted predictions.
            if record.get("labelled", True) and not record.get("accepted")
        ]
        for game in games
    ]


def load_sources(folder: Path | None, sources: Iterable[str], split: str) -> list[Dialogue]:
    return [game for source in sources for game in load_split(folder, source, split)]
