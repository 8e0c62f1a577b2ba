"""Zero-, one- and five-shot prompting of a local instruction model, on a random sample of a split."""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from .corpus import LABELS, Utterance, load_split
from .experiments import Rows, print_table
from .run import DEVICE, true_labels
from .scoring import summarise

NO_STRATEGY = "No Strategy"
MEANINGS = (
    "the speaker says which role they have",
    "the speaker suspects another player",
    "the speaker asks a player something",
    "the speaker urges the others to act or vote",
    "the speaker rebuts a suspicion",
    "the speaker reports what they saw or did",
)
SHOTS = (0, 1, 5)


def build_prompt(text: str, examples: list[Utterance]) -> str:
    options = [f"- {label}: {meaning}" for label, meaning in zip(LABELS, MEANINGS, strict=True)]
    parts = [
        "Friends are playing Werewolf. Name the options that fit the line, with commas between them.",
        *options,
        f"- {NO_STRATEGY}: anything else",
    ]
    for example in examples:
        names = [label for label, used in zip(LABELS, example.labels, strict=True) if used]
        parts += [f"Line: {example.text}", f"Answer: {', '.join(names) or NO_STRATEGY}"]
    return "\n".join([*parts, f"Line: {text}", "Answer:"])


def labels_in(answer: str) -> list[bool]:
    return [label.lower() in answer.lower() for label in LABELS]


def prompt_sample(model_name: str, train: list[Utterance], sample: list[Utterance], seed: int) -> Rows:
    tokenizer = AutoTokenizer.from_pretrained(model_name)
    model = AutoModelForSeq2SeqLM.from_pretrained(model_name, dtype=torch.float32).to(DEVICE)
    rng, truth = random.Random(seed), true_labels([sample])
    yield "majority, on this sample", summarise(truth, np.zeros_like(truth))
    for shots in SHOTS:
        predicted = []
        for line in sample:
            # New examples for each line, so that no single lucky draw decides the score.
            inputs = tokenizer(build_prompt(line.text, rng.sample(train, shots)), return_tensors="pt")
            answer = model.generate(**inputs.to(DEVICE), max_new_tokens=12, do_sample=False)[0]
            predicted.append(labels_in(str(tokenizer.decode(answer, skip_special_tokens=True))))
        yield f"{shots}-shot", summarise(truth, np.array(predicted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--model", default="google/flan-t5-base")
    parser.add_argument("--split", default="Youtube/test", metavar="SOURCE/SPLIT")
    parser.add_argument("--sample", type=int, default=100, help="how many utterances")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    source, split = options.split.split("/")
    train, pool = (
        [line for game in load_split(options.dataset, source, name) for line in game]
        for name in ("train", split)
    )
    sample = random.Random(options.seed).sample(pool, options.sample)
    print_table(prompt_sample(options.model, train, sample, options.seed))


if __name__ == "__main__":
    main()
