"""A small real vision-language model behind an OpenAI-style server on loopback, to try the plug-in with.

    python benchmarks/classroom_training_server.py 8123
    mmtba classroom score reports/sets/frames --classroom-model http://127.0.0.1:8123/v1

A schema of enums is enforced as real servers do it: only tokens that lead to an allowed reply are open.
"""

import base64
import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from itertools import product

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

NAME = "HuggingFaceTB/SmolVLM-256M-Instruct"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send({"data": [{"id": NAME}]})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        picture, words = request["messages"][0]["content"]
        image = Image.open(BytesIO(base64.b64decode(picture["image_url"]["url"].partition(",")[2])))
        turn = [{"role": "user", "content": [{"type": "image"}, words]}]
        prompt = processor.apply_chat_template(turn, add_generation_prompt=True)
        inputs = processor(text=prompt, images=[image], do_image_splitting=False, return_tensors="pt")
        fields = request["response_format"]["json_schema"]["schema"]["properties"]
        choices = product(*(field["enum"] for field in fields.values()))
        replies = [f" {json.dumps(dict(zip(fields, each, strict=True)))}" for each in choices]
        end, start = processor.tokenizer.eos_token_id, inputs["input_ids"].shape[1]
        allowed = [[*ids, end] for ids in processor.tokenizer(replies, add_special_tokens=False)["input_ids"]]

        def open_tokens(_: int, so_far: torch.Tensor) -> list[int]:
            said = so_far[start:].tolist()
            return [ids[len(said)] for ids in allowed if ids[: len(said)] == said]

        output = model.generate(
            **inputs,
            max_new_tokens=40,
            do_sample=False,
            eos_token_id=end,
            prefix_allowed_tokens_fn=open_tokens,
        )
        reply = processor.tokenizer.decode(output[0, start:], skip_special_tokens=True)
        print(reply, flush=True)
        self.send({"choices": [{"index": 0, "message": {"role": "assistant", "content": reply}}]})

    def send(self, data: object) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())


if __name__ == "__main__":
    processor = AutoProcessor.from_pretrained(NAME)
    model = AutoModelForImageTextToText.from_pretrained(NAME, dtype=torch.bfloat16)
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
    print(f"http://127.0.0.1:{server.server_port}/v1", flush=True)
    server.serve_forever()
