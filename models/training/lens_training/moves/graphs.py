"""Move networks, side by side, as two ONNX graphs: one for a line's words, and one for the table."""

from pathlib import Path

from onnx import TensorProto

from ..graph import Graph, as_array
from ..text_graphs import attention
from .labels import KINDS
from .marks import MARKS, WHOLE
from .network import HEADS, JUST_BEFORE, Attention, FeedForward, MoveNetwork

END = 2**31 - 1


def part(graph: Graph, value: str, start: int, end: int = END, axis: int = 0) -> str:
    return graph.node("Slice", value, *(graph.constant([bound], int) for bound in (start, end, axis)))


def attended(graph: Graph, layer: Attention, hidden: str, bias: str) -> str:
    normed = graph.layer_norm(hidden, layer.norm)
    seen = attention(graph, layer, normed, normed, bias, HEADS)
    return graph.node("Add", hidden, graph.linear(seen, layer.out))


def fed_forward(graph: Graph, layer: FeedForward, hidden: str) -> str:
    widened = graph.node("Gelu", graph.linear(graph.layer_norm(hidden, layer.norm), layer.widen))
    return graph.node("Add", hidden, graph.linear(widened, layer.out))


def cell_size(networks: list[MoveNetwork]) -> int:
    return sum(network.project.out_features for network in networks)


def write_words(networks: list[MoveNetwork], path: Path) -> None:
    """Reads one row of packed lines, as the encoder does. `pooling` has a row for each cell."""
    graph = Graph()
    states = graph.input("states", [1, "tokens", networks[0].project.in_features])
    marks = graph.input("word_marks", [1, "tokens"], TensorProto.INT32)
    bias = graph.input("attention_bias", [1, 1, "tokens", "tokens"])
    pooling = graph.input("pooling", [1, "cells", "tokens"])
    each = []
    for network in networks:
        marked = graph.node("Gather", graph.weights(network.word_marks.weight), marks)
        words = graph.node("Add", graph.linear(states, network.project), marked)
        for block in network.words:
            words = fed_forward(graph, block.feed_forward, attended(graph, block.attention, words, bias))
        each.append(graph.layer_norm(words, network.word_norm))
    pooled = graph.node("MatMul", pooling, graph.node("Concat", *each, axis=2))
    graph.save(path, {"cells": (pooled, [1, "cells", cell_size(networks)])})


def table_logits(graph: Graph, network: MoveNetwork, pooled: str, marks: str, relations: str) -> str:
    def turned(value: str) -> str:
        return graph.node("Transpose", value, perm=[1, 0, 2])

    every = graph.node("Add", graph.linear(pooled, network.own_words), graph.linear(marks, network.marks))
    whole_line = graph.linear(part(graph, pooled, WHOLE, WHOLE + 1), network.whole_line)
    cells = graph.node("Add", part(graph, every, WHOLE), whole_line)
    just_before = graph.node("Gather", graph.constant(as_array(JUST_BEFORE)), relations)
    cells = graph.node(
        "Add", cells, graph.linear(graph.node("MatMul", just_before, cells), network.line_before)
    )
    for block in network.table:
        by_head = graph.constant(as_array(block.bias_by_relation()).T)
        cells = attended(graph, block.earlier, cells, graph.node("Gather", by_head, relations, axis=1))
        cells = turned(attended(graph, block.others, turned(cells), graph.constant([0])))
        cells = fed_forward(graph, block.feed_forward, cells)
    cells = graph.layer_norm(cells, network.norm)
    roles = graph.node("Add", part(graph, every, 0, WHOLE), graph.constant(as_array(network.role_names)))
    roles = graph.node("Add", roles, graph.linear(part(graph, cells, 0, 1), network.role_context))
    of_roles = graph.linear(graph.node("Gelu", roles), network.role_out)
    return graph.node("Concat", of_roles, graph.linear(cells, network.out), axis=0)


def write_table(networks: list[MoveNetwork], path: Path) -> None:
    """Gives the mean of the networks' chances."""
    graph, width = Graph(), networks[0].project.out_features
    pooled = graph.input("cells", ["columns", "lines", cell_size(networks)])
    marks = graph.input("marks", ["columns", "lines", MARKS])
    relations = graph.input("relations", ["lines", "lines"], TensorProto.INT32)
    total = graph.constant([0])
    for index, network in enumerate(networks):
        own = part(graph, pooled, index * width, (index + 1) * width, axis=2)
        logits = part(graph, table_logits(graph, network, own, marks, relations), 0, len(KINDS), axis=2)
        total = graph.node("Add", total, graph.node("Sigmoid", logits))
    mean = graph.node("Div", total, graph.constant([len(networks)]))
    graph.save(path, {"chances": (mean, ["columns", "lines", len(KINDS)])})
