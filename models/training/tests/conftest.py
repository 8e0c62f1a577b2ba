import json
import random
import string

import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

LINES = {
    "i am the seer": ["Identity Declaration"],
    "you are a wolf": ["Accusation"],
    "who are you ?": ["Interrogation"],
    "vote for him": ["Call for Action"],
    "i am not a wolf": ["Defense"],
    "i saw him , the wolf": ["Evidence", "Accusation"],
    "okay": ["No Strategy"],
}


@pytest.fixture(scope="session")
def tiny_backbone(tmp_path_factory):
    """A two-layer BERT with random weights, so that no test needs the network."""
    folder = tmp_path_factory.mktemp("backbone")
    words = sorted({word for line in LINES for word in line.split()} - set(string.ascii_lowercase))
    letters = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    tokens = ["[PAD]", "[unused0]", "[UNK]", "[CLS]", "[SEP]", *letters, "zebra", *words]
    tokenizer = Tokenizer(models.WordPiece({token: n for n, token in enumerate(tokens)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(
        single="[CLS] $A [SEP]", special_tokens=[("[CLS]", 3), ("[SEP]", 4)]
    )
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "unk", "cls", "sep")}
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **special).save_pretrained(folder)
    size = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    BertModel(BertConfig(vocab_size=len(tokens), initializer_range=0.2, **size)).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def made_up_dataset(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("dataset"), random.Random(0)
    for source in ("Youtube", "Ego4D"):
        (folder / source / "split").mkdir(parents=True)
        for split in ("train", "val"):
            games = [
                {
                    "Dialogue": [
                        {
                            "speaker": rng.choice(["Maren", "Tobin"]),
                            "utterance": text,
                            "annotation": LINES[text],
                        }
                        for text in rng.choices(list(LINES), k=60)
                    ]
                }
                for _ in range(4)
            ]
            (folder / source / "split" / f"{split}.json").write_text(json.dumps(games))
    return folder
