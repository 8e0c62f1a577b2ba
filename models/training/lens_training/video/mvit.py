"""The paper's clip encoder, MViT, in a form that ONNX Runtime's WebGPU back end can run."""

from itertools import pairwise
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.video.mvit import MSBlockConfig, MViT

from ..graph import OPSET, as_array
from .description import ENCODER_FILE, Array, Description, describe

#: Blocks in each stage, the first stage's width, and the clip's frames and size.
ARCHITECTURES = {
    "b-24": ((2, 3, 16, 3), 96, 32, 224),
    "b-16": ((1, 2, 11, 2), 96, 16, 224),
    "tiny": ((1, 1), 8, 4, 32),
}


class ShiftedConv2d(nn.Module):
    """A depthwise Conv3d, which WebGPU refuses, as a sum of depthwise Conv2d over time-shifted frames."""

    def __init__(self, convolution: nn.Conv3d) -> None:
        super().__init__()
        self.convolution = convolution

    def forward(self, clip: Tensor) -> Tensor:
        convolution = self.convolution
        (span, *_), (step, *stride) = convolution.kernel_size, convolution.stride
        margin, *padding = (int(side) for side in convolution.padding)
        padded = functional.pad(clip.transpose(1, 2), (0, 0, 0, 0, 0, 0, margin, margin))
        starts = padded.shape[1] - span + 1
        terms = [
            functional.conv2d(
                padded[:, shift : shift + starts : step].flatten(0, 1),
                convolution.weight[:, :, shift],
                convolution.bias if shift == 0 else None,
                stride,
                padding,
                groups=convolution.groups,
            )
            for shift in range(span)
        ]
        frames: Tensor = sum(terms[1:], terms[0]).unflatten(0, (clip.shape[0], -1))
        return frames.transpose(1, 2)


def rewrite_depthwise(network: nn.Module) -> None:
    for name, child in network.named_children():
        if isinstance(child, nn.Conv3d) and child.groups > 1:
            setattr(network, name, ShiftedConv2d(child))
        else:
            rewrite_depthwise(child)


def build(architecture: str) -> MViT:
    """With random weights. Each stage doubles the width and the heads, and halves the picture."""
    depths, width, frames, size = ARCHITECTURES[architecture]
    stages = [stage for stage, depth in enumerate(depths) for _ in range(depth)]
    blocks = []
    for (before, stage), after in zip(pairwise([0, *stages]), [*stages[1:], stages[-1]], strict=True):
        key_stride = 2 ** (len(depths) - 1 - stage)
        blocks.append(
            MSBlockConfig(
                num_heads=2**stage,
                input_channels=width * 2**stage,
                output_channels=width * 2**after,
                kernel_q=[3, 3, 3] if stage > before else [],
                kernel_kv=[3, 3, 3],
                stride_q=[1, 2, 2] if stage > before else [],
                stride_kv=[1, key_stride, key_stride],
            )
        )
    return MViT(
        (size, size),
        frames,
        blocks,
        residual_pool=False,
        residual_with_cls_embed=False,
        rel_pos_embed=False,
        proj_after_attn=False,
    )


def export(architecture: str, weights: Path | None, licence: str, folder: Path) -> None:
    """Without `weights` they are random, which is of use only in tests."""
    _, _, frames, size = ARCHITECTURES[architecture]
    torch.manual_seed(0)
    network = build(architecture)
    if weights:
        network.load_state_dict(torch.load(weights, map_location="cpu", weights_only=True))
    network.head = nn.Identity()
    network.eval()
    description = Description(
        id=f"mvit-{architecture}{'' if weights else '-random'}",
        name=f"MViT {architecture}{'' if weights else ' with random weights'}",
        licence=licence,
        layout="NCTHW",
        profiles={name: {"size": size, "frames": frames} for name in ("fast", "paper")},
        known_size=size,
        known_frames=frames,
        mean=(0.45,) * 3,
        std=(0.225,) * 3,
    )
    example = torch.from_numpy(description.known_input())
    with torch.no_grad():
        # From the network as torchvision wrote it, so that the known answer also checks the rewrite.
        answer: Array = as_array(network(example))
    rewrite_depthwise(network)
    program = torch.onnx.export(
        network.eval(),
        (example,),
        input_names=["pixels"],
        output_names=["features"],
        opset_version=OPSET,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    # These hold stack traces, with the paths of the machine that exported them.
    for node in model.graph.node:
        del node.metadata_props[:]
    onnx.save(model, folder / ENCODER_FILE)
    describe(folder / ENCODER_FILE, description, lambda _: answer)
