"""Each split as the encoder reads it, kept on disk, since reading takes longer than an epoch.

Delete runs/readings/ after changing any text.
"""

import pickle
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from ..augment import as_caption, rename_players
from .encoder import Encoder, ReadGame
from .labels import Game, labels_path, load_games, read_moves

Variant = Literal["plain", "renamed", "captions"]


def renamed(game: Game, rng: random.Random) -> Game:
    lines = rename_players(game.lines, rng)
    names = {old.speaker: new.speaker for old, new in zip(game.lines, lines, strict=True)}
    return Game([names.get(name) or name for name in game.players], lines)


def varied(game: Game, variant: Variant, rng: random.Random) -> Game:
    if variant == "plain":
        return game
    game = renamed(game, rng)
    if variant == "renamed":
        return game
    return replace(game, lines=[replace(line, text=as_caption(line.text)) for line in game.lines])


@dataclass
class Readings:
    dataset: Path | None
    text_model: Path
    layers: Sequence[int]
    folder: Path
    read: dict[tuple[str, Variant], list[ReadGame]] = field(default_factory=dict)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.text_model, self.layers)

    def of(self, split: str, variant: Variant = "plain") -> list[ReadGame]:
        """The split's games, as far as they are labelled."""
        if (split, variant) in self.read:
            return self.read[split, variant]
        count = 1 + max(move.game for move in read_moves(labels_path(split)))
        encoder = self.encoder.manifest["files"]["encoder"]["sha256"][:8]
        path = self.folder / "-".join(map(str, (*split.split("/"), count, variant, encoder, *self.layers)))
        rng = random.Random(variant)
        games = [varied(game, variant, rng) for game in load_games(self.dataset, split)[:count]]
        if not path.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".partial").write_bytes(pickle.dumps(list(map(self.encoder.states_of, games))))
            path.with_suffix(".partial").replace(path)
        self.read[split, variant] = self.encoder.read(games, pickle.loads(path.read_bytes()))
        return self.read[split, variant]
