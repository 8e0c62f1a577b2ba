"""Runs the exported text encoder, which stays frozen, for its tokens' states at some of its layers."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper
from tokenizers import Tokenizer

from ..batching import MASKED, MAX_TOKENS, pack
from .key_words import Mention, key_words_in
from .labels import NONE, Game

ROOT = Path(__file__).parents[4]
SHIPPED_TEXT_MODEL = ROOT / "models" / "strategy"
STATES = "token_states"
States = NDArray[np.float16]


@dataclass(frozen=True)
class ReadLine:
    speaker: int
    # For each token, the player whom it names.
    named: list[int]
    # For each token, which key word it is.
    key_words: list[int]
    states: States


@dataclass(frozen=True)
class ReadGame:
    players: int
    lines: list[ReadLine]


def find_names(games: list[Game]) -> list[list[list[Mention]]]:
    asked = [{"players": game.players, "texts": [line.text for line in game.lines]} for game in games]
    command = ["node", "--import", "tsx", "scripts/find-names.ts"]
    found = json.loads(subprocess.check_output(command, input=json.dumps(asked).encode(), cwd=ROOT))
    return [
        [[(one["before"], one["name"], one["player"]) for one in line] for line in game] for game in found
    ]


class Encoder:
    def __init__(self, folder: Path, layers: Sequence[int]) -> None:
        self.manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        paths = {role: folder / file["path"] for role, file in self.manifest["files"].items()}
        self.tokenizer = Tokenizer.from_file(str(paths["tokenizer"]))
        graph = paths["encoder"].read_bytes()
        # One norm follows the embeddings, and two come in each layer.
        norms = [
            n.output[0] for n in onnx.load_from_string(graph).graph.node if n.op_type == "LayerNormalization"
        ]
        tap = onnx.ModelProto()
        tap.graph.node.append(helper.make_node("Concat", [norms[2 * n] for n in layers], [STATES], axis=2))
        tap.graph.output.append(helper.make_tensor_value_info(STATES, TensorProto.FLOAT, None))
        # Protocol buffers merge when joined, so this adds an output and leaves the encoder's file as it is.
        self.tap: bytes = tap.SerializeToString()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        self.session = onnxruntime.InferenceSession(graph + self.tap, options)
        self.width: int = self.manifest["embeddingSize"] * len(layers)

    def states_of(self, game: Game) -> list[States]:
        sequences = [encoded.ids for encoded in self.tokenizer.encode_batch([one.text for one in game.lines])]
        rows = pack([ids[:-1][: MAX_TOKENS - 1] + ids[-1:] for ids in sequences])
        states: dict[int, States] = {}
        for token_ids, positions, owners in zip(*(part.int().numpy() for part in rows), strict=True):
            feeds = {
                "token_ids": token_ids[None],
                "positions": positions[None],
                "attention_bias": np.float32(MASKED) * (owners[:, None] != owners)[None, None],
                "pooling": np.zeros((1, 1, len(owners)), np.float32),
            }
            row = self.session.run([STATES], feeds)[0][0].astype(np.float16)
            states |= {owner: row[owners == owner] for owner in set(owners.tolist())}
        return [states[index] for index in range(len(sequences))]

    def by_token(self, mentions: list[Mention], length: int) -> list[int]:
        marks = [NONE]
        for before, word, meaning in mentions:
            for text, mark in ((before, NONE), (word, meaning)):
                marks += [mark] * len(self.tokenizer.encode(text, add_special_tokens=False))
        return (marks + [NONE] * length)[:length]

    def read(self, games: list[Game], known: list[list[States]] | None = None) -> list[ReadGame]:
        read = []
        for game, names, of_game in zip(
            games, find_names(games), known or map(self.states_of, games), strict=True
        ):
            seats: dict[str | None, int] = {name: seat for seat, name in enumerate(game.players)}
            lines = [
                ReadLine(
                    seats.get(line.speaker, NONE),
                    self.by_token(found, len(states)),
                    self.by_token(key_words_in(line.text), len(states)),
                    states,
                )
                for line, found, states in zip(game.lines, names, of_game, strict=True)
            ]
            read.append(ReadGame(len(game.players), lines))
        return read
