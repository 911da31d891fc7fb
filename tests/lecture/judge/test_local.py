"""Constrained decoding and LoRA training, on a tiny random model."""

import json
import shutil
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file, save_file

from mmtba.lecture import judge
from mmtba.lecture.judge import choose_judge
from mmtba.lecture.judge.local import LocalModel
from mmtba.lecture.judge.network import load_network, load_tokenizer
from mmtba.lecture.judge.prompt import Form, Prompt
from mmtba.lecture.judge.reading import TooLong, answer
from mmtba.lecture.judge.trained import read_trained
from mmtba.lecture.judge.tuning.examples import Example
from mmtba.lecture.judge.tuning.loss import encode, reply_loss
from mmtba.lecture.judge.tuning.recipe import plan_run
from mmtba.lecture.judge.tuning.training import train
from mmtba.lesson import InputError, StageError
from mmtba.lesson.store import Store
from mmtba.models.judge_choice import ADAPTER_WEIGHTS, model_folder

PROMPT = Prompt("Grade.", "Lesson 99")
WORD = {"type": "string", "maxLength": 12}


@pytest.fixture(scope="module")
def load(settings):
    def run(folder, **changes):
        chosen = choose_judge(settings.model_copy(update=changes), str(folder))
        return LocalModel(chosen, model_folder(chosen.source))

    return run


@pytest.fixture(scope="module")
def tune(tiny_model, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    for name, lessons in {"train": [*range(6), "long " * 40], "held-out": [7, 8]}.items():
        records = [{"system": "Grade.", "instruction": f"Lesson {n}", "output": '"fine"'} for n in lessons]
        (data / f"{name}.json").write_text(json.dumps(records))

    def run(folder, on_progress=lambda task, done: None, epochs=6):
        config = data / "lora.yaml"
        config.write_text(
            f"learning_rate: 2e-2\nepochs: {epochs}\nbatch_size: 2\nmax_tokens: 128\nsave_minutes: 0"
        )
        said = []
        train(plan_run(data, folder, config, str(tiny_model)), said.append, on_progress)
        return "\n".join(said)

    return run


@pytest.fixture(scope="module")
def adapter(tune, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapter")
    assert "1 of 7 training examples are over 128 tokens" in tune(folder)
    return folder


def test_even_a_random_model_keeps_to_the_form_and_the_transcript(
    tiny_model, load, report_of, brief_for, scripts
):
    lines = brief_for(report_of(scripts["zh"], "zh")).lines
    checked = answer(load(tiny_model), PROMPT, Form(("phases",), "zh", advice=False), lines)
    assert checked.dropped_quotes == 0
    assert checked.dimensions["phases"].evidence[0].quote in scripts["zh"]


def test_nothing_is_cut_to_fit(tiny_model, load):
    model = load(tiny_model, reply_tokens=20, context_tokens=100)
    assert model.ask(PROMPT, {"type": "string", "minLength": 50}) is None
    with pytest.raises(TooLong):
        model.ask(Prompt("Grade.", "word " * 20), WORD)


def test_the_loss_covers_the_reply_and_its_end_alone(tiny_model):
    tokenizer, network = load_tokenizer(tiny_model), load_network(tiny_model, "cpu").float()
    encoded = encode(Example(PROMPT, "Fine."), tokenizer)
    assert tokenizer.decode(encoded.reply) == "Fine.<|im_end|>"
    labels = torch.tensor([[-100] * len(encoded.prompt) + encoded.reply])
    expected = network(torch.tensor([encoded.prompt + encoded.reply]), labels=labels).loss
    assert reply_loss(network, encoded).item() / len(encoded.reply) == pytest.approx(
        expected.item(), abs=1e-4
    )


def test_held_out_loss_falls_and_the_reloaded_adapter_changes_the_output(adapter, tiny_model, load):
    epochs = read_trained(adapter).epochs
    assert epochs[-1].held_out_loss < epochs[0].held_out_loss / 2
    assert load(adapter).ask(PROMPT, WORD) == '"fine"' != load(tiny_model).ask(PROMPT, WORD)


def test_a_resumed_run_gives_the_same_adapter(tune, adapter, tmp_path):
    def stop(task, done):
        if done > 0.4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tune(tmp_path, stop)
    with pytest.raises(InputError, match="other data or settings"):
        tune(tmp_path, epochs=7)
    assert "from step 8 of 18" in tune(tmp_path)
    assert (tmp_path / ADAPTER_WEIGHTS).read_bytes() == (adapter / ADAPTER_WEIGHTS).read_bytes()
    assert read_trained(tmp_path) == read_trained(adapter)
    assert "already trained" in tune(tmp_path)


def test_an_adapter_refuses_another_base(adapter, make_model, load):
    with pytest.raises(StageError, match="differs in its weights"):
        load(adapter, base=str(make_model(1)))
    same = make_model(0)
    load(adapter, base=str(same))
    (same / "chat_template.jinja").write_text("{{ messages }}")
    with pytest.raises(StageError, match="differs in its chat template"):
        load(adapter, base=str(same))
    tokenizer = load_tokenizer(same)
    tokenizer.add_tokens(["<|new|>"])
    tokenizer.save_pretrained(same)
    with pytest.raises(StageError, match="differs in its tokenizer"):
        load(adapter, base=str(same))


def test_code_that_comes_with_a_model_is_not_run(tiny_model, load, tmp_path):
    folder = shutil.copytree(tiny_model, tmp_path / "model")
    (folder / "own.py").write_text("raise SystemExit('it was run')")
    for name, classes in {
        "config.json": {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"},
        "tokenizer_config.json": {"AutoTokenizer": ["own.Tokenizer", "own.Tokenizer"]},
    }.items():
        (folder / name).write_text(
            json.dumps(json.loads((folder / name).read_bytes()) | {"auto_map": classes})
        )
    assert load(folder).ask(PROMPT, WORD) == load(tiny_model).ask(PROMPT, WORD)


def test_an_adapter_trained_on_another_prompt_is_said_to_be(
    adapter, settings, report, rubric, reply, tmp_path, monkeypatch
):
    model = SimpleNamespace(picks_quotes=False, prompt_tokens=10**6, count=len, ask=lambda *_: reply())
    monkeypatch.setattr(judge.running, "run", lambda _, work, __: work(model, lambda done: None))

    def warnings():
        chosen = choose_judge(settings, str(adapter))
        verdict = judge.hear(chosen, report, rubric, Store(tmp_path), lambda *_: None)
        return " ".join(judge.with_verdict(report, verdict, rubric).warnings)

    assert "another wording" not in warnings()
    monkeypatch.setattr(judge, "wording_digest", lambda: "changed")
    assert "another wording" in warnings()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_an_adapter_with_misnamed_weights_is_refused(adapter, load, tmp_path):
    folder = shutil.copytree(adapter, tmp_path / "adapter")
    weights = load_file(adapter / ADAPTER_WEIGHTS)
    save_file({f"module.{name}": each for name, each in weights.items()}, folder / ADAPTER_WEIGHTS)
    with pytest.raises(StageError, match="missing or fit no layer"):
        load(folder)


def test_the_prompt_is_read_in_smaller_parts_when_memory_runs_out(load, tiny_model):
    model, prompt = load(tiny_model), Prompt("Grade.", "long " * 40)
    expected, chat = model.ask(prompt, WORD), model._chat

    def cramped(network, given):
        if given[0].shape[1] > 20:
            raise torch.OutOfMemoryError("CUDA out of memory")

    chat.network.register_forward_pre_hook(cramped)
    assert expected and model.ask(prompt, WORD) == expected
    assert chat.use.batch == 16
