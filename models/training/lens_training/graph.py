"""Writes ONNX graphs node by node.

A traced graph computes shapes with nodes that WebGPU leaves to the CPU; these graphs have none.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from .quantise import quantise_rows

OPSET = 20
IR_VERSION = 9
Shape = Sequence[int | str]


def as_array(tensor: Tensor) -> NDArray[np.float32]:
    return tensor.detach().cpu().numpy()


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, shape: Shape, element: int = TensorProto.FLOAT) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def constant(self, values: ArrayLike, dtype: type = np.float32) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.array(values, dtype=dtype), name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def weights(self, matrix: Tensor, transposed: bool = False) -> str:
        """Stored in 8 bits. The runtime folds the Cast and Mul at load, and then computes in fp32.

        Dynamic int8 would be off by about 0.1 on WebGPU.
        """
        steps, scales = quantise_rows(as_array(matrix))
        if transposed:
            steps, scales = steps.T, scales.T
        widened = self.node("Cast", self.constant(steps, np.int8), to=TensorProto.FLOAT)
        return self.node("Mul", widened, self.constant(scales))

    def linear(self, value: str, layer: nn.Linear, factor: float = 1.0) -> str:
        product = self.node("MatMul", value, self.weights(layer.weight * factor, transposed=True))
        return self.node("Add", product, self.constant(as_array(layer.bias * factor)))

    def layer_norm(self, value: str, layer: nn.LayerNorm) -> str:
        scale, offset = self.constant(as_array(layer.weight)), self.constant(as_array(layer.bias))
        return self.node("LayerNormalization", value, scale, offset, epsilon=layer.eps)

    def reshape(self, value: str, shape: Sequence[int]) -> str:
        return self.node("Reshape", value, self.constant(shape, np.int64))

    def save(self, path: Path, outputs: Mapping[str, tuple[str, Shape]]) -> None:
        for name, (value, _) in outputs.items():
            self.nodes.append(helper.make_node("Identity", [value], [name]))
        described = [
            helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)
            for name, (_, shape) in outputs.items()
        ]
        graph = helper.make_graph(self.nodes, path.stem, self.inputs, described, self.constants)
        model = helper.make_model(
            graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=IR_VERSION
        )
        onnx.checker.check_model(model)
        onnx.save(model, path)
