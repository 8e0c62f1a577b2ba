"""From the network's chances to moves, as src/moves/decode.ts does it, and their scores."""

from collections.abc import Iterator

import numpy as np
import torch

from ..scoring import Floats
from .agreement import GROUPS, agreement
from .encoder import ReadGame
from .labels import CLAIM, KINDS, NONE, ROLES, SWAP, Move
from .marks import FIRST_PLAYER, WHOLE, marks_of
from .network import MoveNetwork
from .table import make_table

# Less likely moves are not worth keeping.
FLOOR = 0.05
THRESHOLD_GRID, NEIGHBOURS = np.round(np.arange(0.2, 0.61, 0.02), 2), 3
Chances = dict[Move, float]
Thresholds = dict[str, float]


@torch.no_grad()
def chances_of(networks: list[MoveNetwork], game: ReadGame) -> Floats:
    table = make_table([game], torch.from_numpy(marks_of(game)))
    each = [network.eval()(table)[..., : len(KINDS)].sigmoid() for network in networks]
    chances: Floats = torch.stack(each).mean(0).numpy()
    return chances


def moves_in(cells: Floats, speaker: int, game: int, line: int) -> Iterator[tuple[Move, float]]:
    whole, players = cells[WHOLE], cells[FIRST_PLAYER:]
    for role in range(len(ROLES)):
        yield Move(game, line, CLAIM, role=role), cells[role, CLAIM]
    for kind in range(CLAIM + 1, SWAP):
        for player in set(range(len(players))) - {speaker}:
            yield Move(game, line, kind, player), whole[kind] * players[player, kind]
    pair = np.argsort(-players[:, SWAP], kind="stable")[:2].tolist()
    if len(pair) == 2:
        yield Move(game, line, SWAP, max(pair), min(pair)), whole[SWAP] * players[pair[1], SWAP]


def predict(networks: list[MoveNetwork], games: dict[int, ReadGame]) -> Chances:
    """The moves that have a target or a role, by their game's index."""
    found: Chances = {}
    for index, game in games.items():
        chances = chances_of(networks, game)
        for place, line in enumerate(game.lines):
            moves = moves_in(chances[:, place], line.speaker, index, place)
            found |= {move: float(chance) for move, chance in moves if chance >= FLOOR}
    return found


def shown(chances: Chances, thresholds: Thresholds) -> set[Move]:
    return {move for move, chance in chances.items() if chance >= thresholds[KINDS[move.kind]]}


def choose_thresholds(chances: Chances, truth: set[Move]) -> Thresholds:
    """For each kind, the best F1. Neighbours share their score, so that a lucky spike does not win."""
    thresholds = {}
    for index, kind in enumerate(KINDS):
        own = {move: chance for move, chance in chances.items() if move.kind == index}
        scores = [agreement(shown(own, {kind: one}), truth, (kind,)) for one in THRESHOLD_GRID]
        smooth = np.convolve(np.nan_to_num(scores), np.ones(2 * NEIGHBOURS + 1), "valid")
        thresholds[kind] = float(THRESHOLD_GRID[NEIGHBOURS + smooth.argmax()])
    return thresholds


def scores_of(moves: set[Move], truth: set[Move]) -> dict[str, float]:
    # A swap that names one player or none has no right answer.
    truth = {move for move in truth if move.kind != SWAP or move.second_player != NONE}
    return {name: round(agreement(moves, truth, kinds), 1) for name, kinds in GROUPS.items()}
