"""With the real Chinese BERT, on sentences written for these tests."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mmtba.lesson import StageError
from mmtba.lesson.sounds import sound
from mmtba.lesson.text import simplified
from mmtba.models import character_model, weights
from mmtba.speech import proofreading
from mmtba.speech.windows import Heard


@pytest.fixture(scope="module")
def proofread():
    return proofreading.proofreader(1, 1)


def heard(text, doubted="", chance=0.4):
    return [
        Heard(text=character, start=at, end=at + 1, chance=chance if character in doubted else 0.99)
        for at, character in enumerate(text)
    ]


def written(words):
    return "".join(word.text for word in words)


@pytest.mark.parametrize(
    ("text", "doubted", "meant"),
    [
        ("我们来看这个三角形的面机。", "机", "我们来看这个三角形的面积。"),
        ("请大家打开课本，完成后面的连席题。", "连席", "请大家打开课本，完成后面的练习题。"),
        ("這是一元二次方成。下面我们做一个小节。", "成做", "这是一元二次方程。下面我们做一个小节。"),
    ],
)
def test_a_doubted_homophone_gives_way(proofread, text, doubted, meant):
    assert written(proofread(heard(text, doubted))) == meant


def test_what_whisper_is_sure_of_stays(proofread):
    text = "我们来看这个三角形的面机。"
    assert written(proofread(heard(text))) == text


def test_a_right_sentence_stays_though_all_of_it_is_doubted(proofread):
    text = "只有1和它本身两个因数的数叫做质数。"
    assert written(proofread(heard(text, text, 0.6))) == text


def test_the_lessons_terms_stay(proofread):
    words = heard("今天股票质数上涨了。", "质")
    assert "指数" in written(proofread(words))
    assert "质数" in written(proofread(words, ["质数"]))


@given(st.lists(st.tuples(st.text("面机积的长。？ aΩ1\ufffd😀𠀀", max_size=3), st.floats(0, 1)), max_size=6))
def test_only_characters_of_the_same_sound_are_put_in(proofread, pieces):
    words = [
        Heard(text=text, start=at, end=at + 1, chance=chance) for at, (text, chance) in enumerate(pieces)
    ]
    for before, after in zip(words, proofread(words), strict=True):
        assert (after.start, after.end) == (before.start, before.end)
        assert list(map(sound, after.text)) == list(map(sound, simplified(before.text)))


def test_speech_without_punctuation_may_be_longer_than_the_model_reads(proofread):
    words = heard("我们来看这个三角形的面积" * 50 + "和长方形的面机有什么关系", "机")
    assert written(proofread(words)).endswith("长方形的面积有什么关系")


def test_the_network_agrees_with_transformers():
    import torch
    from transformers import BertForMaskedLM

    model = character_model.CharacterModel(character_model.WEIGHTS.fetch())
    text, characters = f"三角形的内角{character_model.BLANK}是一百八十度", "和合河度总的"
    (expected,) = model.expectations([text])
    ids = [model.vocabulary[token] for token in ("[CLS]", *text, "[SEP]")]
    published = weights.download(character_model.WEIGHTS.source, lambda done: None, "model.safetensors")
    with torch.no_grad():
        logits = BertForMaskedLM.from_pretrained(published)(torch.tensor([ids])).logits[0, 7].numpy()
    theirs = logits[[model.vocabulary[character] for character in characters]]
    assert np.abs(model.logits(expected[6], characters) - theirs).max() < 1


def test_without_its_model_there_is_no_proofreader(monkeypatch):
    def refuse(self):
        raise StageError("no network")

    monkeypatch.setattr(weights.Weights, "fetch", refuse)
    assert proofreading.proofreader(1, 1) is None
