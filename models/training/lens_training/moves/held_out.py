"""Every labelled game's moves, as predicted by networks that were not trained on it."""

from .decoding import Chances, Thresholds, choose_thresholds, predict, scores_of, shown
from .labels import Move, labels_path, read_moves, write_rows
from .run import TRAIN, VALIDATION, Run

# Those that the vote model is fitted on.
KEPT = ("Youtube/train", "Youtube/val")
BySplit = dict[str, Chances]


def held_out_chances(runs: list[Run]) -> BySplit:
    """A train game is read by the run that left it out, and a validation game by all together."""
    networks = [run.network for run in runs]
    chances = {split: predict(networks, runs[0].unseen_games(split)) for split in VALIDATION}
    for split in TRAIN:
        each = (predict([run.network], run.unseen_games(split)) for run in runs)
        chances[split] = {move: chance for some in each for move, chance in some.items()}
    return chances


def thresholds_for(chances: BySplit) -> Thresholds:
    """From the train splits, which have six times the validation splits' moves."""
    pooled: Chances = {}
    truth: set[Move] = set()
    for index, split in enumerate(TRAIN):
        pooled |= {m._replace(game=m.game * len(TRAIN) + index): p for m, p in chances[split].items()}
        truth |= {m._replace(game=m.game * len(TRAIN) + index) for m in read_moves(labels_path(split))}
    return choose_thresholds(pooled, truth)


def scores_by_split(chances: BySplit, thresholds: Thresholds) -> dict[str, dict[str, float]]:
    return {
        split if split in VALIDATION else f"{split}, held out": scores_of(
            shown(some, thresholds), read_moves(labels_path(split))
        )
        for split, some in chances.items()
    }


def write_held_out(chances: BySplit, thresholds: Thresholds) -> None:
    for split in KEPT:
        moves = shown(chances[split], thresholds)
        rows = [(*move, round(chance, 2), int(move in moves)) for move, chance in chances[split].items()]
        write_rows(labels_path(split, "-held-out"), rows, ("probability", "shown"))
