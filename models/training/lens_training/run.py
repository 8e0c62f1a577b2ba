"""A training run's folder: its settings, its weights and its predictions."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoTokenizer

from .batching import make_batch
from .corpus import LABELS, Dialogue
from .network import StrategyNetwork
from .scoring import Flags, Floats

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BACKBONES = {
    "minilm": "sentence-transformers/all-MiniLM-L12-v2",
    "minilm-6": "sentence-transformers/all-MiniLM-L6-v2",
    "e5-small": "intfloat/e5-small-v2",
    "bert": "google-bert/bert-base-uncased",
    "roberta": "FacebookAI/roberta-base",
}


@dataclass(frozen=True)
class Settings:
    backbone: str = "minilm"
    sources: tuple[str, ...] = ("Youtube", "Ego4D")
    labels: tuple[str, ...] = LABELS
    context: int = 5
    epochs: int = 4
    learning_rate: float = 1e-4
    seed: int = 1
    start_from: str | None = None
    teacher: str | None = None
    staged: bool = False
    shuffle: int = 0

    @property
    def backbone_name(self) -> str:
        return BACKBONES.get(self.backbone, self.backbone)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)

    @classmethod
    def from_values(cls, values: dict[str, Any]) -> "Settings":
        frozen: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in values.items()}
        return cls(**frozen)


@dataclass
class Run:
    settings: Settings
    network: StrategyNetwork
    tokenizer: Any

    @classmethod
    def fresh(cls, settings: Settings) -> "Run":
        network = StrategyNetwork.pretrained(settings.backbone_name, settings.context).to(DEVICE)
        return cls(settings, network, AutoTokenizer.from_pretrained(settings.backbone_name))

    @classmethod
    def load(cls, folder: Path) -> "Run":
        run = cls.fresh(Settings.from_values(json.loads((folder / "settings.json").read_text())))
        run.network.load_state_dict(torch.load(folder / "weights.pt", map_location=DEVICE))
        return run

    @torch.no_grad()
    def logits(self, games: list[Dialogue]) -> dict[str, Floats]:
        self.network.eval()
        outputs = [
            self.network(make_batch([game], self.tokenizer, self.settings.context).to(DEVICE))
            for game in games
        ]
        base, context = (torch.cat(part).cpu().numpy() for part in zip(*outputs, strict=True))
        return {"base": base, "context": context}


def true_labels(games: list[Dialogue]) -> Flags:
    return np.array([line.labels for game in games for line in game])
