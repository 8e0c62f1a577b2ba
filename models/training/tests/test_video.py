import json

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from torch import nn
from torchvision.models import resnet18
from torchvision.models.video import mvit_v1_b
from transformers import XCLIPConfig, XCLIPModel

from lens_training.graph import Graph
from lens_training.video import mvit, resnet, xclip
from lens_training.video.__main__ import main
from lens_training.video.description import open_graph, run_graph, write_tap


def known_answer(folder):
    return json.loads((folder / "manifest.json").read_text())["knownAnswer"]["output"]


@pytest.mark.parametrize("stride", [(1, 1, 1), (1, 2, 2), (2, 4, 4)])
@pytest.mark.parametrize("bias", [False, True])
def test_shifted_convolution_equals_depthwise_conv3d(stride, bias):
    torch.manual_seed(0)
    convolution = nn.Conv3d(4, 4, 3, stride, padding=1, groups=4, bias=bias)
    clip = torch.randn(2, 4, 5, 9, 9)
    torch.testing.assert_close(mvit.ShiftedConv2d(convolution)(clip), convolution(clip))


def test_b16_is_torchvisions_network():
    def outline(network):
        strides = [module.stride for module in network.modules() if isinstance(module, nn.Conv3d)]
        return strides, {name: value.shape for name, value in network.state_dict().items()}

    with torch.device("meta"):
        assert outline(mvit.build("b-16")) == outline(mvit_v1_b())
        assert len(mvit.build("b-24").blocks) == 24


def test_exported_mvit_has_no_depthwise_conv3d_and_gives_pytorchs_answer(tmp_path):
    main(["mvit", str(tmp_path), "--architecture", "tiny", "--random-weights"])
    graph = onnx.load(tmp_path / "encoder.onnx").graph
    convolutions = [{a.name: a for a in node.attribute} for node in graph.node if node.op_type == "Conv"]
    assert {len(each["strides"].ints) for each in convolutions if each["group"].i > 1} == {2}

    from_pytorch = known_answer(tmp_path)
    shape = ["--layout", "NCTHW", "--size", "32", "--frames", "4"]
    main(
        ["describe", str(tmp_path / "encoder.onnx"), *shape, "--mean", *["0.45"] * 3, "--std", *["0.225"] * 3]
    )
    np.testing.assert_allclose(known_answer(tmp_path), from_pytorch, atol=2e-4)


def test_resnet_graph_follows_pytorch(tmp_path):
    torch.manual_seed(0)
    network = resnet18()
    network.fc = nn.Identity()
    with torch.no_grad():
        # Gives the batch norms statistics that a wrong fusion would show.
        network(torch.randn(4, 3, 32, 32) * 3 + 1)
        pixels = torch.randn(2, 3, 48, 48)
        expected = network.eval()(pixels).numpy()
    resnet.write_graph(network, tmp_path / "encoder.onnx")
    actual = run_graph(open_graph(tmp_path / "encoder.onnx"), pixels.numpy())
    assert np.linalg.norm(actual - expected) < 0.03 * np.linalg.norm(expected)

    tapped = (tmp_path / "encoder.onnx").read_bytes() + write_tap(tmp_path / "encoder.onnx").read_bytes()
    [cells] = onnxruntime.InferenceSession(tapped).run(["map"], {"pixels": pixels.numpy()})
    assert cells.shape == (2, 512, 2, 2)
    np.testing.assert_allclose(cells.mean(axis=(2, 3)), actual, atol=1e-4)


@pytest.mark.parametrize("frames", [4, 8])
def test_xclip_graph_gives_pytorchs_answer(tmp_path, frames):
    torch.manual_seed(0)
    small = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    across_frames = {"mit_hidden_size": 8, "mit_intermediate_size": 16, "mit_num_attention_heads": 2}
    vision = {**small, **across_frames, "image_size": 32, "patch_size": 16}
    config = XCLIPConfig(text_config=small, vision_config=vision, projection_dim=8)
    network = XCLIPModel(config).eval()
    for parameter in network.parameters():
        nn.init.normal_(parameter, std=0.3)
    assert xclip.export(network, frames, tmp_path) > 0.99

    from_pytorch = known_answer(tmp_path)
    shape = ["--layout", "NTCHW", "--size", "32", "--frames", str(frames)]
    main(["describe", str(tmp_path / "encoder.onnx"), *shape])
    np.testing.assert_allclose(known_answer(tmp_path), from_pytorch, atol=2e-4)


def test_describe_takes_the_first_token_and_a_fixed_batch(tmp_path):
    graph = Graph()
    tokens = graph.reshape(graph.input("image", [1, 2, 2, 3]), [1, 4, 3])
    graph.save(tmp_path / "own.onnx", {"tokens": (tokens, [1, 4, 3])})
    plain = ["--mean", "0", "0", "0", "--std", "1", "1", "1"]
    main(["describe", str(tmp_path / "own.onnx"), "--layout", "NHWC", "--size", "2", *plain])
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert manifest["input"]["batchSize"] == 1
    assert manifest["output"] == {"name": "tokens", "size": 3}
    assert manifest["knownAnswer"]["output"] == [0, 0.3333, 0.6667]
