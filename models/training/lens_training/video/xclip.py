"""A clip encoder trained on Kinetics-400: the video tower of X-CLIP, with 8-bit weights."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import nn
from transformers import XCLIPModel

from ..compress import round_weights
from ..graph import Graph, as_array
from ..text_graphs import attention
from .description import ENCODER_FILE, Array, Description, describe, open_graph, photo_crops, run_graph

REPOSITORY = "microsoft/xclip-base-patch32"
REVISION = "a2e27a78a2b5d802e894b8a1ef14f3a8ce490963"
TRAINED_FRAMES = 8
QUICK_GELU_SLOPE = 1.702
PAN_PIXELS = 6


def load_pretrained() -> Any:
    return XCLIPModel.from_pretrained(REPOSITORY, revision=REVISION).eval()


def shorten(network: Any, frames: int) -> None:
    """Makes it take fewer frames, in the places of evenly spaced ones among those it was trained on."""
    places = network.mit.position_embedding
    network.mit.position_embedding = nn.Parameter(places[:, :: places.shape[1] // frames].clone())
    for layer in network.vision_model.encoder.layers:
        layer.num_frames = frames


def _attend(graph: Graph, value: str, layer: Any) -> str:
    projections = SimpleNamespace(query=layer.q_proj, key=layer.k_proj, value=layer.v_proj)
    mixed = attention(graph, projections, value, value, graph.constant(0), layer.num_heads)
    return graph.linear(mixed, layer.out_proj)


def _add_attention(graph: Graph, value: str, norm: nn.LayerNorm, layer: Any) -> str:
    return graph.node("Add", value, _attend(graph, graph.layer_norm(value, norm), layer))


def _add_perceptron(graph: Graph, value: str, layer: Any) -> str:
    wide = graph.linear(graph.layer_norm(value, layer.layer_norm2), layer.mlp.fc1)
    gate = graph.node("Sigmoid", graph.node("Mul", wide, graph.constant(QUICK_GELU_SLOPE)))
    return graph.node("Add", value, graph.linear(graph.node("Mul", wide, gate), layer.mlp.fc2))


def _first_tokens(graph: Graph, value: str, count: int) -> str:
    return graph.node("Slice", value, *(graph.constant([each], np.int64) for each in (0, count, 1)))


def write_graph(network: Any, path: Path) -> None:
    graph, tower, tables = Graph(), network.vision_model, network.vision_model.embeddings
    frames, size, width = network.mit.position_embedding.shape[1], tables.image_size, tables.embed_dim
    pixels = graph.reshape(graph.input("pixels", [1, frames, 3, size, size]), [frames, 3, size, size])
    kernels = graph.constant(as_array(tables.patch_embedding.weight))
    patches = graph.node("Conv", pixels, kernels, strides=[tables.patch_size] * 2)
    patches = graph.node("Transpose", graph.reshape(patches, [frames, width, -1]), perm=[0, 2, 1])
    classes = graph.constant(as_array(tables.class_embedding.expand(frames, 1, -1)))
    hidden = graph.node("Concat", classes, patches, axis=1)
    hidden = graph.node("Add", hidden, graph.constant(as_array(tables.position_embedding.weight)))
    hidden = graph.layer_norm(hidden, tower.pre_layernorm)

    def class_tokens(tokens: str) -> str:
        return graph.reshape(_first_tokens(graph, tokens, 1), [1, frames, width])

    for layer in tower.encoder.layers:
        # Frames exchange one message each, which then joins its frame's tokens for one step of attention.
        messages = graph.linear(class_tokens(hidden), layer.message_fc)
        messages = _add_attention(graph, messages, layer.message_ln, layer.message_attn)
        hidden = graph.node("Concat", hidden, graph.reshape(messages, [frames, 1, width]), axis=1)
        hidden = _add_attention(graph, hidden, layer.layer_norm1, layer.self_attn)
        hidden = _add_perceptron(graph, _first_tokens(graph, hidden, tables.num_positions), layer)

    projection = graph.weights(network.visual_projection.weight, transposed=True)
    by_frame = graph.node("MatMul", graph.layer_norm(class_tokens(hidden), tower.post_layernorm), projection)
    hidden = graph.node("Add", by_frame, graph.constant(as_array(network.mit.position_embedding)))
    for layer in network.mit.encoder.layers:
        hidden = _add_perceptron(
            graph, _add_attention(graph, hidden, layer.layer_norm1, layer.self_attn), layer
        )
    together = graph.node("Add", hidden, by_frame)
    pooled = graph.node("ReduceMean", together, graph.constant([1], np.int64), keepdims=0)
    graph.save(path, {"features": (pooled, [1, network.visual_projection.out_features])})


def export(network: Any, frames: int, folder: Path) -> float:
    """Returns the lowest cosine to PyTorch with its unrounded weights, on panned photographs."""
    shorten(network, frames)
    size = network.vision_model.embeddings.image_size
    description = Description(
        id=f"xclip-base-patch32-{frames}-frames",
        name="X-CLIP",
        licence="MIT",
        layout="NTCHW",
        profiles={name: {"size": size, "frames": frames} for name in ("fast", "paper")},
        known_size=size,
        known_frames=frames,
    )

    @torch.no_grad()
    def in_pytorch(pixels: Array) -> Array:
        return as_array(network.get_video_features(pixel_values=torch.from_numpy(pixels)).pooler_output)

    path = folder / ENCODER_FILE
    write_graph(network, path)
    session = open_graph(path)
    clips = [
        description.normalise(np.stack([np.roll(crop, PAN_PIXELS * time, 1) for time in range(frames)]))
        for crop in photo_crops(size)[::4]
    ]
    actual = torch.cat([torch.from_numpy(run_graph(session, clip)) for clip in clips])
    expected = torch.cat([torch.from_numpy(in_pytorch(clip)) for clip in clips])
    cosine = round(float(torch.cosine_similarity(actual, expected).min()), 4)
    more = {
        "baseModel": {"name": REPOSITORY, "revision": REVISION, "licence": "MIT"},
        "trainingData": ["Kinetics-400"],
        "lowestCosineToPyTorch": cosine,
    }
    # PyTorch gives the known answer, from the same rounded weights, so every load holds the page to it.
    for part in (network.vision_model.encoder, network.visual_projection, network.mit):
        round_weights(part)
    describe(path, replace(description, more=more), in_pytorch)
    return cosine
