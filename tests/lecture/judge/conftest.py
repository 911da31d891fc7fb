"""A measured report, a mock server on loopback, and a tiny random model. None of them judges anything."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from mmtba.lecture.judge.brief import brief_of
from mmtba.lecture.judge.prompt import Form
from mmtba.lesson import Provenance
from mmtba.models.settings import load_settings
from mmtba.report.assemble import Heading, assemble
from mmtba.report.results import Results

DIMENSIONS = ("phases", "content", "methods", "interaction")
CHAT_TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


@pytest.fixture(scope="session")
def report_of(transcribe, score):
    def build(lines, language="en"):
        transcript = transcribe(lines)
        absent = dict.fromkeys(("media", "plan", "gestures", "grounding", "alignment"))
        assessment = score(transcript, language=language)
        results = Results(language, transcript=transcript, assessment=assessment, failures=(), **absent)
        made_by = Provenance(version="0", profile="cpu", inputs=(), methods=(), settings={})
        return assemble(results, Heading("Triangles"), made_by)

    return build


@pytest.fixture(scope="session")
def report(report_of, scripts):
    return report_of(scripts["en"])


@pytest.fixture(scope="session")
def brief_for(rubric):
    return lambda report: brief_of(report, rubric, Form(DIMENSIONS, report.report_language))


@pytest.fixture(scope="session")
def settings():
    return load_settings("cpu").judge


@pytest.fixture(scope="session")
def reply():
    def write(quote="Why must the two triangles have the same area?", score=7, **changed):
        marks = {name: {"quotes": [quote], "comment": f"On {name}.", "score": score} for name in DIMENSIONS}
        advice = [{"quote": quote, "advice": "Wait longer here."}]
        return json.dumps({"dimensions": marks | changed, "overall": "Sound.", "recommendations": advice})

    return write


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, {"data": [{"id": name} for name in self.server.models]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers, body))
        answer = self.server.answer(body)
        if isinstance(answer, tuple):
            return self._send(answer[0], {"error": {"message": answer[1]}})
        answer = {"text": answer} if isinstance(answer, str) else answer
        message = {"role": "assistant", "content": answer["text"]}
        choice = {"index": 0, "message": message, "finish_reason": answer.get("finish", "stop")}
        read = answer.get("read", 1)
        usage = {"prompt_tokens": read, "completion_tokens": 1, "total_tokens": read + 1}
        return self._send(200, {"id": "1", "model": "mock", "choices": [choice], "usage": usage})

    def _send(self, status, data):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def start_server(reply):
    """`answer` maps a request to a reply's text, a dict of its text, finish and read, or (status, error)."""
    started = []

    def start():
        server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        server.asked, server.models, server.answer = [], ["/models/mock.gguf"], lambda body: reply()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        started.append(server)
        return server

    yield start
    for server in started:
        server.shutdown()
        server.server_close()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture(scope="session")
def make_model(tmp_path_factory):
    """Random weights over bytes. Its padding is its end token, as in many real models."""

    def make(seed):
        import torch
        from tokenizers import Tokenizer, decoders, models, pre_tokenizers
        from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

        folder = tmp_path_factory.mktemp("model")
        alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
        inner = Tokenizer(models.BPE({letter: index for index, letter in enumerate(alphabet)}, []))
        inner.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        inner.decoder = decoders.ByteLevel()
        inner.add_special_tokens(["<|im_start|>", "<|im_end|>"])
        ends = {"eos_token": "<|im_end|>", "pad_token": "<|im_end|>"}
        PreTrainedTokenizerFast(tokenizer_object=inner, chat_template=CHAT_TEMPLATE, **ends).save_pretrained(
            folder
        )
        torch.manual_seed(seed)
        sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 1}
        config = LlamaConfig(vocab_size=264, max_position_embeddings=8192, initializer_range=0.2, **sizes)
        LlamaForCausalLM(config).save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def tiny_model(make_model):
    return make_model(0)
