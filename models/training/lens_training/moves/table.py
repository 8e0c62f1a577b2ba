"""The move network's inputs. src/moves/ builds the same in the page."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ..batching import RELATIONS, UNKNOWN_SPEAKER, pack
from .encoder import ReadGame
from .key_words import KEY_WORDS, SELF
from .labels import NONE
from .marks import FIRST_PLAYER, REACH, WHOLE

OUT_OF_REACH = (REACH + 1) * RELATIONS
PLAIN_WORD, NAMES_ANOTHER, NAMES_SPEAKER, FIRST_KEY_WORD = range(4)
WORD_MARKS = FIRST_KEY_WORD + len(KEY_WORDS)


@dataclass
class Table:
    states: Tensor  # rows x width x features: lines packed side by side
    owners: Tensor  # rows x width: the line that a token belongs to, -1 for padding
    word_marks: Tensor  # rows x width
    # Each token's share in a cell: in the whole line's all of them, and elsewhere those that name the column.
    cells: Tensor
    tokens: Tensor
    shares: Tensor
    marks: Tensor  # columns x lines x marks
    relations: Tensor  # lines x lines: distance and speaker relation


def relations_of(stretches: list[ReadGame]) -> Tensor:
    speakers = torch.tensor([line.speaker for stretch in stretches for line in stretch.lines])
    part = torch.tensor([n for n, stretch in enumerate(stretches) for _ in stretch.lines])
    distance = torch.arange(len(part))[:, None] - torch.arange(len(part))
    unknown = (speakers[:, None] == NONE) | (speakers == NONE)
    relation = torch.where(unknown, UNKNOWN_SPEAKER, (speakers[:, None] != speakers).long())
    within = (distance >= 0) & (distance <= REACH) & (part[:, None] == part)
    return torch.where(within, distance * RELATIONS + relation, OUT_OF_REACH)


def make_table(stretches: list[ReadGame], marks: Tensor) -> Table:
    """The stretches have the same number of players, and none sees another."""
    lines = [line for stretch in stretches for line in stretch.lines]
    named, positions, owners = pack([line.named for line in lines])
    real = owners >= 0
    lengths = torch.tensor([len(line.named) for line in lines])
    source = ((lengths.cumsum(0) - lengths)[owners] + positions) * real
    states = torch.from_numpy(np.concatenate([line.states for line in lines]))[source].float()
    key_words = torch.tensor([word for line in lines for word in line.key_words])[source]
    is_name = real & (named != NONE)
    is_role = real & (key_words != NONE) & (key_words != SELF)
    own_name = named == torch.tensor([line.speaker for line in lines])[owners]
    name_marks = torch.where(own_name, NAMES_SPEAKER, NAMES_ANOTHER)

    parts = ((real, WHOLE), (is_role, key_words), (is_name, FIRST_PLAYER + named))
    cells = torch.cat([(column * len(lines) + owners)[members] for members, column in parts])
    tokens = torch.cat([members.flatten().nonzero()[:, 0] for members, _ in parts])
    return Table(
        states,
        owners,
        word_marks=torch.where(is_name, name_marks, (key_words != NONE) * (FIRST_KEY_WORD + key_words)),
        cells=cells,
        tokens=tokens,
        # The opening token, which can gather what matters, counts as much as the mean of all.
        shares=1 / cells.bincount()[cells] + (positions.flatten()[tokens] == 0),
        marks=marks,
        relations=relations_of(stretches),
    )
