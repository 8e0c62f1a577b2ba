"""The games that a run trains on, each line with what training aims at."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from .corpus import Dialogue, load_split
from .run import Settings, true_labels
from .staged import load_staged

# The annotators' part in a real line's target. The teacher has the rest.
TRUE_LABEL_SHARE = 0.3
# Staged talk outnumbers the real, which is what the model is for.
REAL_PASSES_WITH_STAGED = 2
STAGED_PARTS = {"Staged/werewolf": "werewolf", "Staged/train": "train"}


def taught(games: list[Dialogue], teacher: str | None, key: str, true_share: float) -> list[Dialogue]:
    """The games with the teacher's soft targets. Staged rounds can do without, having their own."""
    if teacher is None:
        return games
    if key not in (file := np.load(teacher)):
        if key in STAGED_PARTS:
            return games
        raise SystemExit(f"{teacher} has no targets for {key}.")
    probabilities, truth = file[key], true_labels(games)
    if probabilities.shape != truth.shape:
        raise SystemExit(f"{teacher} is for {len(probabilities)} {key} utterances; there are {len(truth)}.")
    targets = iter((true_share * truth + (1 - true_share) * probabilities).tolist())
    return [[replace(line, target=tuple(next(targets))) for line in game] for game in games]


def training_games(dataset: Path | None, settings: Settings) -> list[Dialogue]:
    real = [
        game
        for source in settings.sources
        for game in taught(load_split(dataset, source, "train"), settings.teacher, source, TRUE_LABEL_SHARE)
    ]
    if not settings.staged:
        return real
    staged = [
        game
        for key, part in STAGED_PARTS.items()
        for game in taught(load_staged(part), settings.teacher, key, true_share=0)
    ]
    return real * REAL_PASSES_WITH_STAGED + staged
