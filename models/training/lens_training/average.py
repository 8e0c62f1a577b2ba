"""Averages the weights of runs that began from the same backbone and seed, into a run of its own."""

import argparse
from dataclasses import replace
from pathlib import Path

import torch

from .run import Run
from .train import claim_folder, save_atomically


def average(folder: Path, members: list[Path]) -> Run:
    runs = [Run.load(member) for member in members]
    # The heads start from random weights, and only those with one start can be averaged.
    origins = {(run.settings.backbone, run.settings.context, run.settings.seed) for run in runs}
    if len(origins) > 1:
        raise SystemExit("Runs can be averaged only if they have the same backbone, context and seed.")
    states = [run.network.state_dict() for run in runs]
    mean = {name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]}
    settings = replace(
        runs[0].settings,
        sources=tuple(dict.fromkeys(source for run in runs for source in run.settings.sources)),
        staged=any(run.settings.staged for run in runs),
    )
    claim_folder(folder, settings)
    save_atomically(mean, folder / "weights.pt")
    return Run.load(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the average is kept")
    parser.add_argument("runs", type=Path, nargs="+", help="finished runs")
    options = parser.parse_args()
    average(options.folder, options.runs)


if __name__ == "__main__":
    main()
