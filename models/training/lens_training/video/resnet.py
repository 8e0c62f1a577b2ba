"""The shipped frame encoder: ResNet-18 up to its average pooling, with 8-bit weights.

DINOv2 small needs 2.8 GFLOP a crop against 1.0. On one wasm thread that is one frame a second, which
leaves a short utterance with two.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval
from torchvision.models import ResNet, resnet18

from ..graph import Graph, as_array
from .description import ENCODER_FILE, Description, describe, open_graph, photo_crops, run_graph

REPOSITORY = "timm/resnet18.a1_in1k"
REVISION = "491b427b45c94c7fb0e78b5474cc919aff584bbf"

DESCRIPTION = Description(
    id="resnet18-a1-int8",
    name="ResNet-18",
    licence="Apache-2.0",
    layout="NCHW",
    profiles={
        "whole": {"size": 112, "framesPerSecond": 2, "wholeFrame": True},
        "fast": {"size": 112, "framesPerSecond": 2},
        "paper": {"size": 224, "frames": 32},
    },
    known_size=64,
    more={
        "baseModel": {"name": REPOSITORY, "revision": REVISION, "licence": "Apache-2.0"},
        "trainingData": ["ImageNet-1k"],
    },
)


def load_pretrained() -> ResNet:
    network = resnet18()
    # timm names its ResNet's parameters as torchvision does.
    network.load_state_dict(load_file(hf_hub_download(REPOSITORY, "model.safetensors", revision=REVISION)))
    network.fc = nn.Identity()
    return network.eval()


def _convolve(graph: Graph, value: str, convolution: nn.Conv2d, norm: nn.BatchNorm2d) -> str:
    fused = fuse_conv_bn_eval(convolution, norm)
    assert fused.bias is not None
    weights, bias = graph.weights(fused.weight), graph.constant(as_array(fused.bias))
    return graph.node("Conv", value, weights, bias, strides=fused.stride, pads=fused.padding * 2)


def write_graph(network: ResNet, path: Path) -> None:
    graph = Graph()
    value = graph.input("pixels", ["batch", 3, "size", "size"])
    value = graph.node("Relu", _convolve(graph, value, network.conv1, network.bn1))
    value = graph.node("MaxPool", value, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for block in [*network.layer1, *network.layer2, *network.layer3, *network.layer4]:
        shortcut = _convolve(graph, value, *block.downsample) if block.downsample else value
        value = graph.node("Relu", _convolve(graph, value, block.conv1, block.bn1))
        value = graph.node("Add", _convolve(graph, value, block.conv2, block.bn2), shortcut)
        value = graph.node("Relu", value)
    pooled = graph.node("Flatten", graph.node("GlobalAveragePool", value))
    graph.save(path, {"features": (pooled, ["batch", 512])})


def lowest_cosine(network: ResNet, path: Path, size: int) -> float:
    """How close the graph's features stay to PyTorch's, at worst."""
    pixels = np.concatenate([DESCRIPTION.normalise(crop[None]) for crop in photo_crops(size)])
    with torch.no_grad():
        expected = network(torch.from_numpy(pixels))
    actual = torch.from_numpy(run_graph(open_graph(path), pixels))
    return float(torch.cosine_similarity(actual, expected).min())


def export(network: ResNet, folder: Path) -> dict[str, float]:
    path = folder / ENCODER_FILE
    write_graph(network, path)
    cosines = {
        name: round(lowest_cosine(network, path, profile["size"]), 4)
        for name, profile in DESCRIPTION.profiles.items()
        if name != "whole"
    }
    describe(path, replace(DESCRIPTION, more={**DESCRIPTION.more, "lowestCosineToPyTorch": cosines}))
    return cosines
