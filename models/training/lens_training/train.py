"""Fine-tunes the strategy network. Run it again with the same folder to resume."""

import argparse
import random
import time
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F

from .augment import epoch_stretches
from .batching import make_batch
from .corpus import LABELS, Dialogue, load_sources
from .network import StrategyNetwork
from .run import BACKBONES, DEVICE, Run, Settings, true_labels
from .scoring import choose_thresholds, label_f1, sigmoid, summarise
from .targets import training_games

STRETCH_LENGTH = 16
STRETCHES_PER_STEP = 2
LAYER_DECAY = 0.92
HEAD_LEARNING_RATE = 1e-3
WARM_UP_SHARE = 0.06
STEPS_PER_CHECKPOINT = 200


def has_bfloat16() -> bool:
    """It nearly doubles the speed where the hardware has it, and is far slower where it is emulated."""
    if DEVICE.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def parameter_groups(network: StrategyNetwork, rate: float) -> list[dict[str, Any]]:
    """Lower layers move less, and the new heads most."""
    blocks = [network.backbone.embeddings, *network.backbone.encoder.layer]
    rates = [(block, rate * LAYER_DECAY**depth) for depth, block in enumerate(reversed(blocks))]
    rates += [(network.base, HEAD_LEARNING_RATE), (network.context, HEAD_LEARNING_RATE)]
    return [
        {"params": [p for p in module.parameters() if p.requires_grad], "lr": peak, "peak": peak}
        for module, peak in rates
    ]


def plan_steps(games: list[Dialogue], settings: Settings) -> list[list[Dialogue]]:
    """Every batch of the run, decided by its settings alone, so that a resumed run sees the same ones."""
    rng = random.Random(settings.seed + 1000 * settings.shuffle)
    stretches = [s for _ in range(settings.epochs) for s in epoch_stretches(games, STRETCH_LENGTH, rng)]
    return [stretches[n : n + STRETCHES_PER_STEP] for n in range(0, len(stretches), STRETCHES_PER_STEP)]


def report_validation(run: Run, games: list[Dialogue]) -> None:
    truth = true_labels(games)
    for mode, logits in run.logits(games).items():
        predicted = sigmoid(logits) >= choose_thresholds(truth, sigmoid(logits))
        print(" validation", mode, summarise(truth, predicted), label_f1(truth, predicted).round(1))


def save_atomically(state: dict[str, Any], path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(path)


def claim_folder(folder: Path, settings: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / "settings.json"
    if record.exists() and record.read_text() != settings:
        raise SystemExit(f"{folder} holds a run with other settings. Choose another folder.")
    record.write_text(settings)


def train(settings: Settings, dataset: Path | None, folder: Path) -> Run:
    claim_folder(folder, settings.to_json())
    if (folder / "weights.pt").exists():
        return Run.load(folder)
    torch.manual_seed(settings.seed)
    run = Run.fresh(settings)
    network = run.network
    if settings.start_from:
        network.load_state_dict(Run.load(Path(settings.start_from)).network.state_dict())
    optimiser = torch.optim.AdamW(parameter_groups(network, settings.learning_rate), fused=True)
    steps = plan_steps(training_games(dataset, settings), settings)
    validation = load_sources(dataset, settings.sources, "val")
    columns = [LABELS.index(label) for label in settings.labels]

    checkpoint, done = folder / "checkpoint.pt", 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location="cpu")
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
        torch.set_rng_state(state["random"])
        done = state["done"]

    began, recent_loss, half_precision = time.monotonic(), 0.0, has_bfloat16()
    for step, stretches in enumerate(steps[done:], start=done + 1):
        progress = (step - 0.5) / len(steps)
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE))
        network.train()
        batch = make_batch(stretches, run.tokenizer, settings.context).to(DEVICE)
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=half_precision):
            outputs = network(batch)
        # Divided by a full batch's size, so that the short stretch at a game's end does not weigh more.
        loss = torch.stack(
            [
                F.binary_cross_entropy_with_logits(
                    logits[:, columns].float(), batch.labels[:, columns], reduction="sum"
                )
                for logits in outputs
            ]
        ).mean() / (STRETCH_LENGTH * STRETCHES_PER_STEP * len(columns))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()

        recent_loss += loss.item()
        if step % 20 == 0:
            print(f"step {step}/{len(steps)} loss {recent_loss / 20:.4f} {time.monotonic() - began:.0f} s")
            recent_loss = 0.0
        if step % (len(steps) // settings.epochs) == 0:
            report_validation(run, validation)
        if step % STEPS_PER_CHECKPOINT == 0:
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            save_atomically({**state, "random": torch.get_rng_state(), "done": step}, checkpoint)
    save_atomically(network.state_dict(), folder / "weights.pt")
    checkpoint.unlink(missing_ok=True)
    return run


def main() -> None:
    defaults = Settings()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the run is kept")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--backbone", default=defaults.backbone, help=f"{', '.join(BACKBONES)} or a hub name")
    parser.add_argument("--sources", nargs="+", choices=defaults.sources, default=defaults.sources)
    parser.add_argument("--labels", nargs="+", choices=LABELS, default=LABELS, help="train these alone")
    parser.add_argument("--context", type=int, default=defaults.context, help="earlier utterances for +C")
    parser.add_argument("--epochs", type=int, default=defaults.epochs)
    parser.add_argument("--learning-rate", type=float, default=defaults.learning_rate, help="the top layer's")
    parser.add_argument("--seed", type=int, default=defaults.seed)
    parser.add_argument("--start-from", help="a finished run to fine-tune further")
    parser.add_argument("--teacher", help="soft targets written by lens_training.teach")
    parser.add_argument("--staged", action="store_true", help="also train on the staged rounds")
    parser.add_argument("--shuffle", type=int, default=defaults.shuffle, help="another order, the same start")
    values = vars(parser.parse_args())
    folder, dataset = values.pop("folder"), values.pop("dataset")
    train(Settings.from_values(values), dataset, folder)


if __name__ == "__main__":
    main()
