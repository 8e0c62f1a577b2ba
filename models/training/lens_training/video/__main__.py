"""python -m lens_training.video {resnet,xclip,mvit,describe} ..."""

import argparse
from pathlib import Path

from . import mvit, resnet, xclip
from .description import IMAGENET_MEAN, IMAGENET_STD, Description, describe


def parse_arguments(given: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m lens_training.video")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("resnet", help="export the shipped encoder").add_argument("folder", type=Path)

    kinetics = commands.add_parser("xclip", help="export a clip encoder trained on Kinetics-400")
    kinetics.add_argument("folder", type=Path)
    kinetics.add_argument("--frames", type=int, choices=(4, 8), default=xclip.TRAINED_FRAMES)

    clips = commands.add_parser("mvit", help="export the paper's encoder")
    clips.add_argument("folder", type=Path)
    clips.add_argument("--architecture", choices=mvit.ARCHITECTURES, default="b-24")
    weights = clips.add_mutually_exclusive_group(required=True)
    weights.add_argument("--weights", type=Path, help="a state dict with torchvision's names")
    weights.add_argument("--random-weights", action="store_true", help="for tests")

    own = commands.add_parser("describe", help="write a manifest beside any ONNX encoder")
    own.add_argument("graph", type=Path)
    own.add_argument("--layout", default="NCHW", help="the input's axes; with T for a clip encoder")
    own.add_argument("--size", type=int, default=224)
    own.add_argument("--frames", type=int, default=32, help="in a window")
    own.add_argument("--mean", type=float, nargs=3, default=IMAGENET_MEAN)
    own.add_argument("--std", type=float, nargs=3, default=IMAGENET_STD)
    for command in (clips, own):
        command.add_argument("--licence", default="unknown", help="of the weights")
    return parser.parse_args(given)


def describe_own(arguments: argparse.Namespace) -> None:
    takes_clips = "T" in arguments.layout
    paper = {"size": arguments.size, "frames": arguments.frames}
    fast = paper if takes_clips else {"size": arguments.size, "framesPerSecond": 1}
    name = arguments.graph.resolve().parent.name
    description = Description(
        id=name,
        name=name,
        licence=arguments.licence,
        layout=arguments.layout,
        profiles={"fast": fast, "paper": paper},
        known_size=arguments.size,
        known_frames=arguments.frames if takes_clips else 1,
        mean=tuple(arguments.mean),
        std=tuple(arguments.std),
    )
    describe(arguments.graph, description)


def main(given: list[str] | None = None) -> None:
    arguments = parse_arguments(given)
    if arguments.command == "describe":
        describe_own(arguments)
        return
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if arguments.command == "mvit":
        mvit.export(arguments.architecture, arguments.weights, arguments.licence, arguments.folder)
    elif arguments.command == "xclip":
        cosine = xclip.export(xclip.load_pretrained(), arguments.frames, arguments.folder)
        print("Lowest cosine to PyTorch:", cosine)
    else:
        print("Lowest cosine to PyTorch:", resnet.export(resnet.load_pretrained(), arguments.folder))


if __name__ == "__main__":
    main()
