"""The manifest of a video encoder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper
from PIL import Image
from sklearn.datasets import load_sample_images

from ..manifest import describe_file, write_manifest

Array = NDArray[np.float32]
Encode = Callable[[Array], Array]

ENCODER_FILE = "encoder.onnx"
TAP_FILE = "tap.pb"
IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)


@dataclass(frozen=True)
class Description:
    id: str
    name: str
    licence: str
    #: The input's axes in order: batch N, colour C, height H, width W and, for a clip encoder, time T.
    layout: str
    profiles: dict[str, dict[str, int]]
    known_size: int
    known_frames: int = 1
    mean: tuple[float, ...] = IMAGENET_MEAN
    std: tuple[float, ...] = IMAGENET_STD
    more: dict[str, Any] = field(default_factory=dict)

    def normalise(self, clip: NDArray[np.uint8]) -> Array:
        """From frames shaped THWC to a batch of one."""
        values = ((clip / 255 - np.array(self.mean)) / np.array(self.std)).astype(np.float32)
        axes = "NTHWC" if "T" in self.layout else "NHWC"
        batch = values[None] if "T" in self.layout else values[:1]
        return np.ascontiguousarray(batch.transpose([axes.index(axis) for axis in self.layout]))

    def known_input(self) -> Array:
        """The same pattern as `knownPictures` in src/video/encoder.ts."""
        time, y, x, colour = np.indices((self.known_frames, self.known_size, self.known_size, 3))
        return self.normalise(((7 * x + 13 * y + x * y + 29 * time + 85 * colour) % 256).astype(np.uint8))


def photo_crops(size: int) -> list[NDArray[np.uint8]]:
    """Squares from the two photographs that come with scikit-learn."""
    boxes = [(x, y, x + 256, y + 256) for x in (0, 128, 256, 384) for y in (0, 170)]
    photos = [Image.fromarray(photo) for photo in load_sample_images().images]
    return [np.asarray(photo.crop(box).resize((size, size))) for photo in photos for box in boxes]


def write_tap(graph: Path) -> Path:
    """Joined to the graph's file, it adds the output `map`: what the last average pooling is given."""
    poolings = [node for node in onnx.load(graph).graph.node if node.op_type == "GlobalAveragePool"]
    tap = onnx.ModelProto()
    tap.graph.node.append(helper.make_node("Identity", poolings[-1].input, ["map"]))
    tap.graph.output.append(helper.make_tensor_value_info("map", TensorProto.FLOAT, None))
    path = graph.with_name(TAP_FILE)
    path.write_bytes(tap.SerializeToString())
    return path


def open_graph(path: Path) -> onnxruntime.InferenceSession:
    return onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])


def run_graph(session: onnxruntime.InferenceSession, pixels: Array) -> Array:
    return np.asarray(session.run(None, {session.get_inputs()[0].name: pixels})[0], dtype=np.float32)


def describe(graph: Path, description: Description, reference: Encode | None = None) -> None:
    """Writes the manifest beside `graph`. The known answer is `reference`'s, or else the graph's own."""
    session = open_graph(graph)
    [given], output = session.get_inputs(), session.get_outputs()[0]
    pixels = description.known_input()
    answer = reference(pixels) if reference else run_graph(session, pixels)
    # Of a sequence of tokens, the page takes the first.
    features = answer[0, 0] if answer.ndim == 3 else answer.ravel()
    files = {"encoder": graph, **({"tap": write_tap(graph)} if "whole" in description.profiles else {})}
    entries = {
        "id": description.id,
        "name": description.name,
        "licence": description.licence,
        "files": {role: describe_file(path) for role, path in files.items()},
        **description.more,
        "input": {
            "name": given.name,
            "layout": description.layout,
            "mean": description.mean,
            "std": description.std,
            "batchSize": 1 if given.shape[0] == 1 else 3,
        },
        "output": {"name": output.name, "size": features.size},
        "profiles": description.profiles,
        "knownAnswer": {
            "size": description.known_size,
            "frames": description.known_frames,
            "output": [round(float(value), 4) for value in features],
            "tolerance": 0.01,
        },
    }
    write_manifest(graph.parent, "video", entries)
