"""Moves as numbers, and the games that they belong to."""

import csv
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ..corpus import Dialogue, Utterance, split_path
from ..staged import load_staged

FOLDER = Path(__file__).parents[2] / "moves"
KINDS = ("claim", "accuse", "defend", "vote", "ask", "swap")
CLAIM, SWAP = KINDS.index("claim"), KINDS.index("swap")
# Whom any line is spoken to, and of. They serve only to train, and are numbered after the kinds.
POINTERS = ("to", "of")
ROLES = (
    *("Villager", "Werewolf", "Seer", "Robber", "Troublemaker", "Tanner", "Drunk"),
    *("Hunter", "Mason", "Insomniac", "Minion", "Doppelganger", "Other"),
)
STAGED, SCENES = "Staged/werewolf", "Staged/scenes"
# Test splits and Avalon are never labelled.
SPLITS = ("Youtube/train", "Youtube/val", "Ego4D/train", "Ego4D/val", STAGED, SCENES)
NONE = -1


class Move(NamedTuple):
    game: int
    line: int
    kind: int
    player: int = NONE
    second_player: int = NONE
    role: int = NONE


@dataclass(frozen=True)
class Game:
    """Names and words alone: no role, vote or strategy reaches a labeller or the model."""

    players: list[str]
    lines: Dialogue


def staged_game(lines: Dialogue) -> Game:
    return Game(list(dict.fromkeys(line.speaker or "" for line in lines)), lines)


def players_of(game: dict[str, Any]) -> list[str]:
    """As the page lists them: a moderator does not play."""
    moderators = {seat for seat, role in enumerate(game.get("startRoles") or []) if role == "Moderator"}
    return [name for seat, name in enumerate(game["playerNames"]) if seat not in moderators]


def load_games(dataset: Path | None, split: str) -> list[Game]:
    if split == STAGED:
        return [staged_game(lines) for lines in load_staged("werewolf")]
    if split == SCENES:
        scenes = (FOLDER / "scenes.txt").read_text(encoding="utf-8").split("\n\n")
        said = ([line.partition(": ") for line in scene.splitlines()] for scene in scenes)
        return [staged_game([Utterance(speaker, text) for speaker, _, text in lines]) for lines in said]
    games = json.loads(split_path(dataset, *split.split("/")).read_text(encoding="utf-8"))
    return [
        Game(
            players_of(game),
            [Utterance(line["speaker"] or None, line["utterance"].strip()) for line in game["Dialogue"]],
        )
        for game in games
    ]


def labels_path(split: str, suffix: str = "") -> Path:
    return FOLDER / f"{split.replace('/', '-')}{suffix}.csv"


def read_moves(path: Path) -> set[Move]:
    with path.open(newline="") as file:
        return {Move(**{name: int(cell) for name, cell in row.items()}) for row in csv.DictReader(file)}


def write_rows(path: Path, rows: Iterable[tuple[float, ...]], more_columns: Iterable[str] = ()) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([(*Move._fields, *more_columns), *sorted(rows)])
