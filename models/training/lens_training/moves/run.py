"""A move model's training run: its settings, its games and its weights."""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch

from .encoder import SHIPPED_TEXT_MODEL, ReadGame
from .labels import Move, labels_path, read_moves
from .network import MoveNetwork
from .readings import Readings

TRAIN, VALIDATION = ("Youtube/train", "Ego4D/train"), ("Youtube/val", "Ego4D/val")
FOLDS = 4
# The first holds the second in other words.
TWINS = {("Youtube/train", 42): 31}


# Twice the width, or a fifth table block, stays within a point of F1. Averaging networks gains about one.
@dataclass(frozen=True)
class Settings:
    text_model: str | None = None
    layers: tuple[int, ...] = (4, 8, 12)
    width: int = 64
    word_blocks: int = 2
    table_blocks: int = 4
    dropout: float = 0.1
    epochs: int = 9
    learning_rate: float = 1.5e-3
    # Of the staged rounds, in each epoch. With 0, the scenes are left out too.
    staged_share: float = 0.6
    # The part of the train splits that it leaves out, and so can predict as new games.
    fold: int = 0
    seed: int = 1

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Settings":
        frozen: dict[str, Any] = values | {"layers": tuple(values["layers"])}
        return cls(**frozen)

    def holds_out(self, split: str, game: int) -> bool:
        return split in TRAIN and TWINS.get((split, game), game) % FOLDS == self.fold


@dataclass
class Run:
    settings: Settings
    readings: Readings
    network: MoveNetwork

    @classmethod
    def fresh(cls, settings: Settings, dataset: Path | None, folder: Path) -> "Run":
        text_model = Path(settings.text_model or SHIPPED_TEXT_MODEL)
        readings = Readings(dataset, text_model, settings.layers, folder.parent / "readings")
        sizes = (settings.width, settings.word_blocks, settings.table_blocks, settings.dropout)
        return cls(settings, readings, MoveNetwork(readings.encoder.width, *sizes))

    @classmethod
    def load(cls, folder: Path, dataset: Path | None) -> "Run":
        settings = Settings.from_values(json.loads((folder / "settings.json").read_text()))
        run = cls.fresh(settings, dataset, folder)
        run.network.load_state_dict(torch.load(folder / "weights.pt"))
        return run

    def unseen_games(self, split: str) -> dict[int, ReadGame]:
        games = enumerate(self.readings.of(split))
        return {n: game for n, game in games if split in VALIDATION or self.settings.holds_out(split, n)}


def moves_by_game(split: str) -> dict[int, list[Move]]:
    moves = defaultdict(list)
    pointing = labels_path(split, "-pointing")
    for move in read_moves(labels_path(split)) | (read_moves(pointing) if pointing.exists() else set()):
        moves[move.game].append(move)
    return moves
