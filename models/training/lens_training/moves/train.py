"""Trains the move network on the frozen text encoder. Run it again with the same folder to resume."""

import argparse
import random
import time
from dataclasses import fields
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from ..train import claim_folder, save_atomically
from .decoding import choose_thresholds, predict, scores_of, shown
from .examples import STRETCH_LENGTH, STRETCHES_PER_STEP, Example, Forms, epoch_steps, forms_of
from .labels import SCENES, STAGED, labels_path, read_moves
from .network import MoveNetwork
from .run import FOLDS, TRAIN, VALIDATION, Run, Settings, moves_by_game
from .table import make_table

WARM_UP_SHARE = 0.05
WEIGHT_DECAY = 0.1


def examples_of(run: Run, split: str) -> list[Forms]:
    """Real games come with other names, so that their small cast is not learnt."""
    moves = moves_by_game(split)
    games = run.readings.of(split, "renamed" if split in TRAIN else "plain")
    captions = [None] * len(games) if split == STAGED else run.readings.of(split, "captions")
    return [
        forms_of(game, moves[index], captions[index])
        for index, game in enumerate(games)
        if not run.settings.holds_out(split, index)
    ]


def loss_of(network: MoveNetwork, stretches: list[Example]) -> Tensor:
    answers = torch.cat([stretch.answers for stretch in stretches], 1)
    weights = torch.cat([stretch.weights for stretch in stretches], 1)
    marks = torch.cat([stretch.marks for stretch in stretches], 1)
    logits = network(make_table([stretch.game for stretch in stretches], marks))
    loss = F.binary_cross_entropy_with_logits(logits, answers, weights, reduction="sum")
    return loss / (STRETCH_LENGTH * STRETCHES_PER_STEP)


def report(run: Run, splits: tuple[str, ...]) -> None:
    for split in splits:
        games = run.unseen_games(split)
        truth = {move for move in read_moves(labels_path(split)) if move.game in games}
        chances = predict([run.network], games)
        print(" ", split, scores_of(shown(chances, choose_thresholds(chances, truth)), truth), flush=True)


def train(settings: Settings, dataset: Path | None, folder: Path) -> Run:
    claim_folder(folder, settings.to_json())
    if (folder / "weights.pt").exists():
        return Run.load(folder, dataset)
    torch.manual_seed(settings.seed * FOLDS + settings.fold)
    run = Run.fresh(settings, dataset, folder)
    network = run.network
    real = [example for split in TRAIN for example in examples_of(run, split)]
    rounds, scenes = (examples_of(run, split) if settings.staged_share else [] for split in (STAGED, SCENES))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)

    checkpoint, done = folder / "checkpoint.pt", 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]

    began = time.monotonic()
    for epoch in range(done, settings.epochs):
        rng = random.Random(f"{settings.seed} {settings.fold} {epoch}")
        torch.manual_seed(rng.getrandbits(32))
        steps = epoch_steps(
            real + scenes + rng.sample(rounds, round(len(rounds) * settings.staged_share)), rng
        )
        network.train()
        total = 0.0
        for step, stretches in enumerate(steps):
            progress = (epoch + (step + 0.5) / len(steps)) / settings.epochs
            share = min(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE))
            optimiser.param_groups[0]["lr"] = settings.learning_rate * share
            loss = loss_of(network, stretches)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            total += loss.item()
        print(f"epoch {epoch + 1} loss {total / len(steps):.4f} {time.monotonic() - began:.0f} s")
        report(run, VALIDATION[:1])
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": epoch + 1}
        save_atomically(state, checkpoint)
    report(run, VALIDATION[1:] + TRAIN)
    save_atomically(network.state_dict(), folder / "weights.pt")
    checkpoint.unlink(missing_ok=True)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the run is kept")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--text-model", help="an exported text model's folder; without it, the shipped one")
    parser.add_argument(
        "--layers", type=int, nargs="+", default=Settings.layers, help="the encoder's to read"
    )
    for field in fields(Settings):
        if isinstance(field.default, int | float):
            flag = f"--{field.name.replace('_', '-')}"
            parser.add_argument(flag, type=type(field.default), default=field.default)
    values = vars(parser.parse_args())
    folder, dataset = values.pop("folder"), values.pop("dataset")
    train(Settings.from_values(values), dataset, folder)


if __name__ == "__main__":
    main()
