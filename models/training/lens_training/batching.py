"""Turns stretches of dialogue into the network's inputs."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from .corpus import Dialogue

MAX_TOKENS = 128
ROW_TOKENS = 64
MASKED = -10000.0
# How an earlier utterance's speaker relates to the current one's.
SAME_SPEAKER, OTHER_SPEAKER, UNKNOWN_SPEAKER = range(3)
RELATIONS = 3


@dataclass
class Batch:
    """Utterances packed side by side into rows, so that almost no work goes into padding."""

    token_ids: Tensor  # rows x width
    positions: Tensor  # rows x width
    owners: Tensor  # rows x width: the utterance that a token belongs to, -1 for padding
    window: Tensor  # utterances x slots: slot 0 is the utterance, slot n the nth before it
    marks: Tensor  # utterances x slots: distance and speaker relation
    window_bias: Tensor  # utterances x slots: MASKED where the dialogue had not begun
    labels: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(**{name: value.to(device) for name, value in vars(self).items()})


def speaker_relation(current: str | None, earlier: str | None) -> int:
    if current is None or earlier is None:
        return UNKNOWN_SPEAKER
    return SAME_SPEAKER if current == earlier else OTHER_SPEAKER


def pack(sequences: list[list[int]]) -> tuple[Tensor, Tensor, Tensor]:
    width = max(ROW_TOKENS, *map(len, sequences))
    rows: list[list[tuple[int, int, int]]] = []
    for owner in sorted(range(len(sequences)), key=lambda index: -len(sequences[index])):
        tokens = [(token, position, owner) for position, token in enumerate(sequences[owner])]
        row = next((row for row in rows if len(row) + len(tokens) <= width), None)
        if row is None:
            rows.append(tokens)
        else:
            row.extend(tokens)
    packed = torch.tensor([row + [(0, 0, -1)] * (width - len(row)) for row in rows])
    return packed[..., 0], packed[..., 1], packed[..., 2]


def make_batch(stretches: list[Dialogue], tokenizer: Any, context: int) -> Batch:
    lines = [line for stretch in stretches for line in stretch]
    encoded = tokenizer([line.text for line in lines], truncation=True, max_length=MAX_TOKENS)
    window: list[list[int]] = []
    marks: list[list[int]] = []
    bias: list[list[float]] = []
    slots = range(context + 1)
    for stretch in stretches:
        for place, line in enumerate(stretch):
            here = len(window)
            window.append([here - min(slot, place) for slot in slots])
            speakers = [lines[index].speaker for index in window[-1]]
            marks.append(
                [slot * RELATIONS + speaker_relation(line.speaker, speakers[slot]) for slot in slots]
            )
            bias.append([0.0 if slot <= place else MASKED for slot in slots])
    return Batch(
        *pack(encoded["input_ids"]),
        window=torch.tensor(window),
        marks=torch.tensor(marks),
        window_bias=torch.tensor(bias),
        labels=torch.tensor([line.target or line.labels for line in lines], dtype=torch.float32),
    )
