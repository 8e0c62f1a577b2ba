"""Exports Resemblyzer's voice encoder, with its mel spectrogram inside the graph.

pip download --no-deps resemblyzer==0.1.4
python -m lens_training.voices Resemblyzer-0.1.4-py3-none-any.whl ../speech/voices.onnx
"""

import argparse
import hashlib
import io
import zipfile
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from transformers.audio_utils import mel_filter_bank

from .quantise import quantise_rows

RATE, WINDOW, HOP, BANDS, WIDTH, LAYERS = 16_000, 400, 160, 40, 256, 3
WHEEL_SHA256 = "8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f"
BINS = WINDOW // 2 + 1
# PyTorch keeps the gates as input, forget, cell, output; ONNX wants input, output, forget, cell.
GATE_ORDER = [0, 3, 1, 2]


def fourier_kernels() -> np.ndarray:
    turns = 2 * np.pi * np.arange(WINDOW) / WINDOW
    angles = np.outer(np.arange(BINS), turns)
    return np.expand_dims(np.concatenate([np.cos(angles), np.sin(angles)]) * (1 - np.cos(turns)) / 2, 1)


def mel_filters() -> np.ndarray:
    return mel_filter_bank(BINS, BANDS, 0, RATE / 2, RATE, norm="slaney", mel_scale="slaney")


def voice_graph(state: dict[str, torch.Tensor]) -> onnx.ModelProto:
    """`sound` is [clip, sample]. `voice` is [clip, 256], of any length; `bands` is [frame, clip, 40]."""
    nodes: list[onnx.NodeProto] = []
    constants: list[onnx.TensorProto] = []

    def constant(values: np.ndarray) -> str:
        stored = values.astype(np.float32) if values.dtype.kind == "f" else values
        constants.append(numpy_helper.from_array(stored, f"constant_{len(constants)}"))
        return str(constants[-1].name)

    def node(kind: str, *inputs: str, **attributes: int | list[int]) -> str:
        name = f"{kind}_{len(nodes)}"
        nodes.append(helper.make_node(kind, inputs, [name], None, None, None, None, **attributes))
        return name

    def gates(name: str) -> np.ndarray:
        parts = np.split(state[f"lstm.{name}"].numpy(), 4)
        return np.concatenate([parts[gate] for gate in GATE_ORDER])

    def widened(weights: np.ndarray) -> str:
        steps, scales = quantise_rows(weights)
        return node("Mul", node("Cast", constant(steps[None]), to=TensorProto.FLOAT), constant(scales))

    second_axis = constant(np.array([1]))
    parts = node("Conv", node("Unsqueeze", "sound", second_axis), constant(fourier_kernels()), strides=[HOP])
    squares = node("Transpose", node("Mul", parts, parts), perm=[2, 0, 1])
    hidden = node("MatMul", squares, constant(np.concatenate([mel_filters()] * 2)))
    nodes.append(helper.make_node("Identity", [hidden], ["bands"]))
    for layer in range(LAYERS):
        bias = np.concatenate([gates(f"bias_ih_l{layer}"), gates(f"bias_hh_l{layer}")])[None]
        # The first layer reads power, whose range is too wide for 8 bits.
        weights = gates(f"weight_ih_l{layer}")
        inputs = widened(weights) if layer else constant(weights[None])
        recurrent = widened(gates(f"weight_hh_l{layer}"))
        steps = node("LSTM", hidden, inputs, recurrent, constant(bias), hidden_size=WIDTH)
        hidden = node("Squeeze", steps, second_axis)
    last = node("Gather", hidden, constant(np.array(-1)))
    linear = [constant(state[f"linear.{name}"].numpy()) for name in ("weight", "bias")]
    nodes.append(helper.make_node("Relu", [node("Gemm", last, *linear, transB=1)], ["voice"]))
    graph = helper.make_graph(
        nodes,
        "voices",
        [helper.make_tensor_value_info("sound", TensorProto.FLOAT, ["clips", "samples"])],
        [
            helper.make_tensor_value_info("voice", TensorProto.FLOAT, ["clips", WIDTH]),
            helper.make_tensor_value_info("bands", TensorProto.FLOAT, ["frames", "clips", BANDS]),
        ],
        constants,
    )
    return helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("out", type=Path)
    given = parser.parse_args()
    # The checkpoint is a pickle too old for PyTorch's safe loader, so only the known file is opened.
    if hashlib.sha256(given.wheel.read_bytes()).hexdigest() != WHEEL_SHA256:
        parser.error(f"{given.wheel} is not the wheel of Resemblyzer 0.1.4")
    checkpoint = io.BytesIO(zipfile.ZipFile(given.wheel).read("resemblyzer/pretrained.pt"))
    state = torch.load(checkpoint, map_location="cpu", weights_only=False)["model_state"]
    onnx.save(voice_graph(state), given.out)


if __name__ == "__main__":
    main()
