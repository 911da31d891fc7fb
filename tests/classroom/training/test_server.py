"""A mock server on loopback. benchmarks/classroom_training_server.py serves a real model."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mmtba.classroom.plugins import open_model
from mmtba.classroom.plugins.asking import states_in
from mmtba.classroom.plugins.served_model import KEY_VARIABLE
from mmtba.lesson import InputError, StageError
from mmtba.lesson.classes import NAMES
from mmtba.models.settings import load_settings
from mmtba.vision import blurring

CLEAR = '{"teacher": "patrol", "students": "read and write"}'
SETTINGS = load_settings("cpu")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers, body))
        status, text = self.server.answer(body)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Location", f"{self.server.url}/elsewhere")
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": text}}]}).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    class Blackout:
        def __init__(self, vision):
            self.picture = np.zeros_like

    monkeypatch.setattr(blurring, "Blurrer", Blackout)
    monkeypatch.setattr(os, "environ", dict(os.environ))  # connecting clears variables
    mock = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    mock.asked, mock.answer, mock.url = [], lambda body: (200, CLEAR), f"http://127.0.0.1:{mock.server_port}"
    mock.connect = lambda: open_model(f"{mock.url}#/models/qwen", SETTINGS).load()
    threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
    yield mock
    mock.shutdown()
    mock.server_close()


def test_only_the_blurred_picture_and_this_server_s_key_go_and_by_no_proxy(server, room):
    os.environ |= {KEY_VARIABLE: "own-key", "OPENAI_API_KEY": "other", "MMTBA_JUDGE_API_KEY": "other"}
    os.environ |= {"HTTP_PROXY": server.url, "NO_PROXY": "", "no_proxy": ""}
    scores = server.connect()([room(0)])
    assert [(score.family, score.name) for score in scores] == [
        ("teacher", "patrol"),
        ("students", "read and write"),
    ]
    ((path, headers, body),) = server.asked
    assert path == "/v1/chat/completions"  # a proxy is asked for the whole address
    assert (headers["Authorization"], body["model"]) == ("Bearer own-key", "/models/qwen")
    picture, words = body["messages"][0]["content"]
    assert not np.any(Image.open(BytesIO(base64.b64decode(picture["image_url"]["url"].partition(",")[2]))))
    assert all(f'"{name}"' in words["text"] for name in (*NAMES["teacher"], *NAMES["students"]))


def test_a_server_without_schemas_refuses_only_once(server, room):
    server.answer = lambda body: (400, "") if "response_format" in body else (200, CLEAR)
    ask = server.connect()
    assert len(ask([room(0)]) + ask([room(1)])) == 4 and len(server.asked) == 3


@pytest.mark.parametrize(
    ("status", "message", "requests"),
    [
        (307, "status 307", 1),
        (401, KEY_VARIABLE, 1),
        (500, "status 500", 3),
        (400, "status 400", 3),
        (200, "no class", 5),
    ],
)
def test_a_failing_server_is_given_up_on(server, room, status, message, requests):
    server.answer = lambda body: (status, "The teacher does not patrol.")
    ask = server.connect()
    with pytest.raises(StageError, match=message):
        for _ in range(10):
            assert ask([room(0)]) == []
    assert len(server.asked) == requests


@pytest.mark.parametrize(
    ("reply", "names"),
    [
        (f"<think>guide?</think>\n```json\n{CLEAR}\n```", ["patrol", "read and write"]),
        ('{"teacher": "Not visible", "students": "学生举手"}', ["hand-raising"]),
        ('{"teacher": "hitting", "students": "listen"}', None),
        ('{"teacher": "teach or guide", "students": "listen"}', None),
        ('{"teacher": ["teach"], "students": "listen"}', None),
        (f"It is not {CLEAR}", None),
        (CLEAR[:-5], None),
    ],
)
def test_replies(reply, names):
    scores = states_in(reply)
    assert (scores and [score.name for score in scores]) == names


@given(st.integers(0, len(CLEAR)), st.text(max_size=5))
def test_no_reply_gives_a_class_outside_the_lists(at, text):
    assert all(score.name in NAMES[score.family] for score in states_in(CLEAR[:at] + text + CLEAR[at:]) or ())


def test_opening_sends_nothing_and_shows_no_address_or_secret(server):
    model = open_model(f"{server.url}/v1#/home/li/qwen", SETTINGS)
    assert model.name == "qwen (server)" and not any(claim.validated for claim in model.claims)
    with pytest.raises(InputError, match=KEY_VARIABLE) as error:
        open_model(f"{server.url}/v1?key=secret", SETTINGS)
    assert "secret" not in str(error.value) and not server.asked
