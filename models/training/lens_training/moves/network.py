"""The move network: it reads each line's tokens, then fills a table of lines and players."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..batching import MASKED, RELATIONS
from ..network import attend
from .labels import KINDS, POINTERS, ROLES
from .marks import MARKS, WHOLE
from .table import OUT_OF_REACH, WORD_MARKS, Table

HEADS = 4
# A cell has an output for each kind. The whole line's says whether it has that kind, a role's whether it is
# claimed, and a player's whether it is then about them. The outputs after the kinds serve only to train.
SPEAKS_NEXT = len(KINDS) + len(POINTERS)
OUTPUTS = SPEAKS_NEXT + 1
# By relation: whether it is that of the line just before.
JUST_BEFORE = (torch.arange(OUT_OF_REACH + 1) // RELATIONS == 1).float()


class Attention(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(width), nn.Dropout(dropout)
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))

    def forward(self, hidden: Tensor, bias: Tensor) -> Tensor:
        normed = self.norm(hidden)
        seen = attend(self.query(normed), self.key(normed), self.value(normed), bias, HEADS)
        change: Tensor = self.dropout(self.out(seen))
        return hidden + change


class FeedForward(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(width), nn.Dropout(dropout)
        self.widen, self.out = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)

    def forward(self, hidden: Tensor) -> Tensor:
        change: Tensor = self.dropout(self.out(F.gelu(self.widen(self.norm(hidden)))))
        return hidden + change


class WordBlock(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.attention, self.feed_forward = Attention(width, dropout), FeedForward(width, dropout)


class TableBlock(nn.Module):
    """A cell looks up its column at earlier lines, then along its row at the other players."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.earlier, self.others = Attention(width, dropout), Attention(width, dropout)
        self.feed_forward = FeedForward(width, dropout)
        # Each head starts with another liking for what is recent.
        distances = torch.arange(OUT_OF_REACH)[:, None] // RELATIONS
        self.nearness = nn.Parameter(-distances * 0.4 ** torch.arange(HEADS) / 4)

    def bias_by_relation(self) -> Tensor:
        return F.pad(4 * self.nearness, (0, 0, 0, 1), value=MASKED)

    def forward(self, cells: Tensor, relations: Tensor) -> Tensor:
        cells = self.earlier(cells, self.bias_by_relation()[relations].permute(2, 0, 1)[None])
        cells = self.others(cells.transpose(0, 1), torch.zeros(1, 1)).transpose(0, 1)
        done: Tensor = self.feed_forward(cells)
        return done


class MoveNetwork(nn.Module):
    def __init__(
        self, features: int, width: int, word_blocks: int, table_blocks: int, dropout: float
    ) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.project, self.word_marks = nn.Linear(features, width), nn.Embedding(WORD_MARKS, width)
        nn.init.normal_(self.word_marks.weight, std=0.3)
        self.words = [WordBlock(width, dropout) for _ in range(word_blocks)]
        self.word_norm = nn.LayerNorm(width)
        self.whole_line, self.own_words = nn.Linear(width, width), nn.Linear(width, width)
        self.marks = nn.Linear(MARKS, width)
        nn.init.normal_(self.marks.weight, std=0.4)
        self.table = [TableBlock(width, dropout) for _ in range(table_blocks)]
        self.blocks = nn.ModuleList([*self.words, *self.table])
        self.line_before = nn.Linear(width, width)
        self.norm, self.out = nn.LayerNorm(width), nn.Linear(width, OUTPUTS)
        self.role_names = nn.Parameter(torch.zeros(len(ROLES), 1, width))
        self.role_context, self.role_out = nn.Linear(width, width), nn.Linear(width, OUTPUTS)
        nn.init.constant_(self.out.bias, -2.0)
        nn.init.constant_(self.role_out.bias, -5.0)

    def forward(self, table: Table) -> Tensor:
        """Logits, as columns x lines x outputs."""
        words = self.dropout(self.project(self.dropout(table.states))) + self.word_marks(table.word_marks)
        bias = (table.owners[:, None, :, None] != table.owners[:, None, None, :]) * MASKED
        for word_block in self.words:
            words = word_block.feed_forward(word_block.attention(words, bias))
        words = self.word_norm(words).flatten(0, 1)
        columns, lines, _ = table.marks.shape
        pooled = words.new_zeros(columns * lines, words.shape[1])
        pooled = pooled.index_add(0, table.cells, words[table.tokens] * table.shares[:, None])
        pooled = pooled.view(columns, lines, -1)
        every = self.own_words(pooled) + self.marks(table.marks)
        cells = every[WHOLE:] + self.whole_line(pooled[WHOLE])
        cells = cells + self.line_before(JUST_BEFORE[table.relations] @ cells)
        for block in self.table:
            cells = block(cells, table.relations)
        cells = self.norm(cells)
        # Roles stay out of the blocks, which they would make three times the work.
        roles = F.gelu(every[:WHOLE] + self.role_names + self.role_context(cells[:1]))
        return torch.cat([self.role_out(roles), self.out(cells)])
