"""The strategy network: each utterance is encoded once, alone; a small head then reads the context.

So an edit encodes one utterance again. The price is that context arrives as whole sentences, not as words.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import AutoModel

from .batching import MASKED, RELATIONS, Batch
from .corpus import LABELS

CONTEXT_WIDTH = 128
CONTEXT_HEADS = 4
DROPOUT = 0.1


def attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor, heads: int) -> Tensor:
    query, key, value = (part.unflatten(-1, (heads, -1)).transpose(1, 2) for part in (query, key, value))
    return F.scaled_dot_product_attention(query, key, value, bias).transpose(1, 2).flatten(2)


class ContextHead(nn.Module):
    """Corrects an utterance's logits from the embeddings of the utterances before it."""

    def __init__(self, width: int, context: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, CONTEXT_WIDTH)
        self.marks = nn.Embedding((context + 1) * RELATIONS, CONTEXT_WIDTH)
        nn.init.normal_(self.marks.weight, std=0.3)
        self.norm = nn.LayerNorm(CONTEXT_WIDTH)
        self.query = nn.Linear(CONTEXT_WIDTH, CONTEXT_WIDTH)
        self.key = nn.Linear(CONTEXT_WIDTH, CONTEXT_WIDTH)
        self.value = nn.Linear(CONTEXT_WIDTH, CONTEXT_WIDTH)
        self.mix = nn.Linear(2 * CONTEXT_WIDTH, 2 * CONTEXT_WIDTH)
        self.out = nn.Linear(2 * CONTEXT_WIDTH, len(LABELS))
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, window: Tensor, marks: Tensor, bias: Tensor) -> Tensor:
        slots = F.gelu(self.norm(self.project(self.dropout(window)) + self.marks(marks)))
        current = slots[:, :1]
        seen = attend(
            self.query(current), self.key(slots), self.value(slots), bias[:, None, None], CONTEXT_HEADS
        )
        mixed = F.gelu(self.mix(torch.cat([current, seen], dim=-1)))
        correction: Tensor = self.out(self.dropout(mixed))[:, 0]
        return correction


class StrategyNetwork(nn.Module):
    """Takes any backbone with BERT's layout: BERT, RoBERTa, MiniLM."""

    def __init__(self, backbone: Any, context: int) -> None:
        super().__init__()
        self.backbone = backbone
        config = backbone.config
        # RoBERTa keeps its first position rows for padding.
        self.first_position: int = config.pad_token_id + 1 if "roberta" in config.model_type else 0
        self.dropout = nn.Dropout(DROPOUT)
        self.base = nn.Linear(config.hidden_size, len(LABELS))
        nn.init.constant_(self.base.bias, -2.0)  # each label is rare
        self.context = ContextHead(config.hidden_size, context)
        # Words that training never shows then stay comparable with those it does.
        backbone.embeddings.word_embeddings.weight.requires_grad_(False)

    @classmethod
    def pretrained(cls, name: str, context: int) -> "StrategyNetwork":
        return cls(AutoModel.from_pretrained(name, add_pooling_layer=False, dtype=torch.float32), context)

    def embed(self, batch: Batch) -> Tensor:
        tables = self.backbone.embeddings
        hidden = (
            tables.word_embeddings(batch.token_ids)
            + tables.position_embeddings(batch.positions + self.first_position)
            + tables.token_type_embeddings.weight[0]
        )
        hidden = tables.dropout(tables.LayerNorm(hidden))
        bias = (batch.owners[:, None, :, None] != batch.owners[:, None, None, :]) * MASKED
        heads = self.backbone.config.num_attention_heads
        for layer in self.backbone.encoder.layer:
            own = layer.attention.self
            seen = attend(own.query(hidden), own.key(hidden), own.value(hidden), bias, heads)
            hidden = layer.attention.output(seen, hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        utterances = torch.arange(len(batch.labels), device=hidden.device)
        members = (batch.owners.flatten() == utterances[:, None]).float()
        embeddings: Tensor = members / members.sum(1, keepdim=True) @ hidden.flatten(0, 1)
        return embeddings

    def classify(self, embeddings: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
        """Base and +C logits."""
        base = self.base(self.dropout(embeddings))
        return base, base + self.context(embeddings[batch.window], batch.marks, batch.window_bias)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return self.classify(self.embed(batch), batch)
