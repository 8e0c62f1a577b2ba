"""The strategy network as two ONNX graphs: the utterance encoder and the context head."""

from pathlib import Path
from typing import Any

from onnx import TensorProto

from .batching import MAX_TOKENS
from .corpus import LABELS
from .graph import Graph, as_array
from .network import CONTEXT_HEADS, CONTEXT_WIDTH, StrategyNetwork
from .scoring import Floats

Calibration = tuple[Floats, Floats]


def attention(graph: Graph, layer: Any, asking: str, seen: str, bias: str, heads: int) -> str:
    """Over values shaped rows x places x width. `layer` has the query, key and value projections."""
    width = layer.query.out_features

    def by_head(value: str, order: list[int]) -> str:
        return graph.node("Transpose", graph.reshape(value, [0, 0, heads, width // heads]), perm=order)

    query = by_head(graph.linear(asking, layer.query, (width // heads) ** -0.5), [0, 2, 1, 3])
    key = by_head(graph.linear(seen, layer.key), [0, 2, 3, 1])
    value = by_head(graph.linear(seen, layer.value), [0, 2, 1, 3])
    shares = graph.node("Softmax", graph.node("Add", graph.node("MatMul", query, key), bias), axis=-1)
    mixed = graph.node("Transpose", graph.node("MatMul", shares, value), perm=[0, 2, 1, 3])
    return graph.reshape(mixed, [0, 0, width])


def probabilities(graph: Graph, logits: str, calibration: Calibration) -> str:
    slope, offset = map(graph.constant, calibration)
    scaled = graph.node("Mul", graph.reshape(logits, [-1, len(LABELS)]), slope)
    return graph.node("Sigmoid", graph.node("Add", scaled, offset))


def write_encoder(network: StrategyNetwork, calibration: Calibration, path: Path) -> None:
    """Reads one row of packed utterances; `attention_bias` keeps them apart and `pooling` averages each."""
    graph, tables, config = Graph(), network.backbone.embeddings, network.backbone.config
    token_ids = graph.input("token_ids", [1, "tokens"], TensorProto.INT32)
    positions = graph.input("positions", [1, "tokens"], TensorProto.INT32)
    bias = graph.input("attention_bias", [1, 1, "tokens", "tokens"])
    pooling = graph.input("pooling", [1, "utterances", "tokens"])

    places = tables.position_embeddings.weight[network.first_position :][:MAX_TOKENS]
    hidden = graph.node(
        "Add",
        graph.node("Gather", graph.weights(tables.word_embeddings.weight), token_ids),
        graph.node("Gather", graph.weights(places), positions),
    )
    hidden = graph.node("Add", hidden, graph.constant(as_array(tables.token_type_embeddings.weight[0])))
    hidden = graph.layer_norm(hidden, tables.LayerNorm)

    def add_and_norm(change: str, residual: str, block: Any) -> str:
        return graph.layer_norm(
            graph.node("Add", graph.linear(change, block.dense), residual), block.LayerNorm
        )

    for layer in network.backbone.encoder.layer:
        seen = attention(graph, layer.attention.self, hidden, hidden, bias, config.num_attention_heads)
        hidden = add_and_norm(seen, hidden, layer.attention.output)
        widened = graph.node("Gelu", graph.linear(hidden, layer.intermediate.dense))
        hidden = add_and_norm(widened, hidden, layer.output)

    embeddings = graph.node("MatMul", pooling, hidden)
    base = probabilities(graph, graph.linear(embeddings, network.base), calibration)
    graph.save(
        path,
        {
            "embeddings": (embeddings, [1, "utterances", config.hidden_size]),
            "probabilities": (base, ["utterances", len(LABELS)]),
        },
    )


def write_context(network: StrategyNetwork, context: int, calibration: Calibration, path: Path) -> None:
    """Reads, for each utterance, its own embedding in slot 0 and the nth before it in slot n."""
    graph, head = Graph(), network.context
    window = graph.input("window", ["utterances", context + 1, network.backbone.config.hidden_size])
    marks = graph.input("marks", ["utterances", context + 1], TensorProto.INT32)
    bias = graph.input("window_bias", ["utterances", 1, 1, context + 1])

    def first_slot(value: str) -> str:
        return graph.node("Gather", value, graph.constant([0], int), axis=1)

    marked = graph.node("Gather", graph.weights(head.marks.weight), marks)
    slots = graph.node("Add", graph.linear(window, head.project), marked)
    slots = graph.node("Gelu", graph.layer_norm(slots, head.norm))
    current = graph.reshape(first_slot(slots), [-1, 1, CONTEXT_WIDTH])
    seen = attention(graph, head, current, slots, bias, CONTEXT_HEADS)
    mixed = graph.node("Gelu", graph.linear(graph.node("Concat", current, seen, axis=2), head.mix))
    logits = graph.node("Add", graph.linear(first_slot(window), network.base), graph.linear(mixed, head.out))
    graph.save(
        path, {"probabilities": (probabilities(graph, logits, calibration), ["utterances", len(LABELS)])}
    )
