import json
import random

import numpy as np
import onnxruntime
import pytest
import torch
from sklearn.metrics import accuracy_score, f1_score

from lens_training import train as training
from lens_training.augment import as_caption, epoch_stretches, rename_players
from lens_training.batching import MASKED, make_batch
from lens_training.corpus import Utterance, load_split
from lens_training.export import prepare, write_model
from lens_training.prompting import build_prompt, labels_in
from lens_training.run import Run, Settings
from lens_training.scoring import summarise

DIALOGUE = [
    Utterance(speaker, text) for speaker, text in [("A", "i am the seer"), ("B", "vote"), (None, "okay")]
]


def test_packed_embeddings_equal_the_backbones_own(tiny_backbone):
    run = Run.fresh(Settings(backbone=tiny_backbone))
    run.network.eval()
    packed = run.network.embed(make_batch([DIALOGUE], run.tokenizer, 5))
    for line, embedding in zip(DIALOGUE, packed, strict=True):
        alone = run.network.backbone(**run.tokenizer(line.text, return_tensors="pt")).last_hidden_state
        torch.testing.assert_close(embedding, alone.mean(1)[0], atol=1e-5, rtol=0)


def test_later_lines_change_nothing_and_earlier_ones_do(tiny_backbone):
    run = Run.fresh(Settings(backbone=tiny_backbone))
    whole = run.logits([DIALOGUE])["context"]
    np.testing.assert_allclose(run.logits([DIALOGUE[:2]])["context"], whole[:2], atol=1e-5)
    assert np.abs(run.logits([DIALOGUE[1:]])["context"] - whole[1:]).max() > 1e-4


def test_an_interrupted_run_resumes_to_the_same_weights(
    tiny_backbone, made_up_dataset, tmp_path, monkeypatch
):
    settings = Settings(backbone=tiny_backbone, epochs=2)
    monkeypatch.setattr(training, "STEPS_PER_CHECKPOINT", 5)
    unbroken = training.train(settings, made_up_dataset, tmp_path / "unbroken")

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "report_validation", interrupt)
        training.train(settings, made_up_dataset, tmp_path / "broken")
    assert (tmp_path / "broken" / "checkpoint.pt").exists()
    resumed = training.train(settings, made_up_dataset, tmp_path / "broken")
    torch.testing.assert_close(resumed.network.state_dict(), unbroken.network.state_dict())


def test_a_trained_model_learns_and_its_export_agrees(tiny_backbone, made_up_dataset, tmp_path):
    settings = Settings(backbone=tiny_backbone, epochs=8, learning_rate=3e-3, context=2)
    predictor = prepare(training.train(settings, made_up_dataset, tmp_path / "run"), made_up_dataset, 0)
    assert predictor.scores(load_split(made_up_dataset, "Youtube", "val"))["context"]["avgF1"] > 95
    assert "zebra" not in predictor.run.tokenizer.get_vocab()
    write_model(predictor, tmp_path / "model", "tiny", {})

    manifest = json.loads((tmp_path / "model" / "manifest.json").read_text())
    assert (manifest["language"], manifest["knownAnswer"]["tolerance"]) == ("en", 0.01)

    def infer(name, **inputs):
        session = onnxruntime.InferenceSession(str(tmp_path / "model" / f"{name}.onnx"))
        assert [tensor.name for tensor in session.get_inputs()] == manifest["inputs"][name]
        assert [tensor.name for tensor in session.get_outputs()] == manifest["outputs"][name]
        return session.run(None, {key: np.asarray(value) for key, value in inputs.items()})

    batch = make_batch([DIALOGUE], predictor.run.tokenizer, 2)
    members = (batch.owners == torch.arange(len(DIALOGUE))[:, None]).float()
    embeddings, base = infer(
        "encoder",
        token_ids=batch.token_ids.int(),
        positions=batch.positions.int(),
        attention_bias=((batch.owners != batch.owners.T) * MASKED)[None, None],
        pooling=(members / members.sum(1, keepdim=True))[None],
    )
    window = embeddings[0][batch.window.numpy()]
    [context] = infer(
        "context", window=window, marks=batch.marks.int(), window_bias=batch.window_bias[:, None, None]
    )
    expected = predictor.probabilities([DIALOGUE])
    np.testing.assert_allclose(base, expected["base"], atol=1e-4)
    np.testing.assert_allclose(context, expected["context"], atol=1e-4)


def test_renaming_follows_short_forms_and_spares_the_role():
    game = [Utterance("Hunter", "Rosa, I am the Hunter."), Utterance("Rosalind", "Hunter lies.")]
    first, second = rename_players(game, random.Random(1))
    assert first.text == f"{second.speaker}, I am the Hunter."
    assert second.text == f"{first.speaker} lies."
    assert first.speaker != "Hunter"


def test_an_epoch_holds_every_line_once():
    game = [Utterance(None, f"line{n}") for n in range(50)]
    texts = [line.text for stretch in epoch_stretches([game], 16, random.Random(3)) for line in stretch]
    assert sorted(texts) == sorted(line.text for line in game)


def test_captions_keep_only_words():
    assert as_caption("Wait... You're the Seer?") == "wait you're the seer"


def test_scores_match_scikit_learn():
    truth, predicted = np.random.default_rng(0).random((2, 300, 6)) < 0.2
    assert summarise(truth, predicted) == {
        "avgF1": round(100 * f1_score(truth, predicted, average="macro"), 1),
        "jointAccuracy": round(100 * accuracy_score(truth, predicted), 1),
    }


def test_a_prompts_example_reads_back():
    example = Utterance("A", "I saw his card.", (False, True, False, False, False, True))
    *_, answer, line, open_answer = build_prompt("Who?", [example]).splitlines()
    assert labels_in(answer) == list(example.labels)
    assert (line, open_answer) == ("Line: Who?", "Answer:")
