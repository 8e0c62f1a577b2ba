"""Shrinks a run in place to what is shipped, so that calibration and scores are those of the shipped file."""

import json
from collections.abc import Iterable
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import nn
from transformers import PreTrainedTokenizerFast

from .graph import as_array
from .quantise import quantise_rows
from .run import Run

# Word processors curl what the training data leaves straight.
PLAIN_PUNCTUATION = {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2026": "..."}


def kept_token_ids(vocabulary: dict[str, int], needed: Iterable[int], size: int) -> list[int]:
    """The needed tokens, every ASCII character so that any word can be spelt, then the commonest words."""
    kept = set(needed)
    ascii_tokens = {token: index for token, index in vocabulary.items() if token.isascii()}
    kept |= {index for token, index in ascii_tokens.items() if len(token.removeprefix("##")) == 1}
    # A WordPiece vocabulary lists its words from the commonest down.
    for index in sorted(index for token, index in ascii_tokens.items() if not token.startswith("[")):
        if len(kept) < size:
            kept.add(index)
    return sorted(kept)


def trim_vocabulary(run: Run, description: dict[str, Any], texts: list[str], size: int) -> None:
    vocabulary = description["model"]["vocab"]
    needed = {index for ids in run.tokenizer(texts)["input_ids"] for index in ids}
    kept = kept_token_ids(vocabulary, needed | set(run.tokenizer.all_special_ids), size)
    new_id = {old: new for new, old in enumerate(kept)}
    description["model"]["vocab"] = {token: new_id[old] for token, old in vocabulary.items() if old in new_id}
    for added in description["added_tokens"]:
        added["id"] = new_id[added["id"]]
    for special in description["post_processor"]["special_tokens"].values():
        special["ids"] = [new_id[old] for old in special["ids"]]
    tables = run.network.backbone.embeddings
    tables.word_embeddings = nn.Embedding.from_pretrained(tables.word_embeddings.weight[kept])


def round_weights(network: nn.Module) -> None:
    for module in network.modules():
        if isinstance(module, nn.Linear | nn.Embedding):
            whole_steps, scales = quantise_rows(as_array(module.weight))
            module.weight.data.copy_(torch.from_numpy(whole_steps * scales))


def compress(run: Run, training_texts: list[str], vocabulary_size: int) -> None:
    description = json.loads(run.tokenizer.backend_tokenizer.to_str()) | {"truncation": None, "padding": None}
    if description["model"]["type"] == "WordPiece":
        trim_vocabulary(run, description, training_texts, vocabulary_size)
    steps = [
        {"type": "Replace", "pattern": {"String": old}, "content": new}
        for old, new in PLAIN_PUNCTUATION.items()
    ]
    steps += [description["normalizer"]] if description["normalizer"] else []
    description["normalizer"] = {"type": "Sequence", "normalizers": steps}
    run.tokenizer = PreTrainedTokenizerFast(tokenizer_object=Tokenizer.from_str(json.dumps(description)))
    round_weights(run.network)
