"""Trains a tiny detector, exports it in each of YOLO's output layouts, and scores each as `score` does.

    pip install onnx
    python benchmarks/classroom_training_onnx.py reports/sets/yolo/Handrise-Read-write reports/onnx

It is scored on its own training pictures. That says nothing of accuracy, but a wrong letterbox or a misread
layout would score nothing, and the layouts must agree.
"""

import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import nn
from torch.nn import functional

from mmtba.classroom.datasets.images import read_image
from mmtba.classroom.datasets.layouts import read_dataset
from mmtba.classroom.datasets.types import Dataset, Findings
from mmtba.classroom.plugins.yolo_model import open_yolo
from mmtba.classroom.plugins.yolo_network import letterboxed
from mmtba.classroom.training.answering import answerer
from mmtba.classroom.training.scoring import score_model

NAMES = ["hand-raising", "read", "write"]
SIDE, STRIDE, STEPS = 256, 8, 300
CELLS = SIDE // STRIDE


class Tiny(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for before, after, stride in ((3, 8, 2), (8, 16, 2), (16, 32, 2), (32, 32, 1), (32, 32, 1)):
            layers += [nn.Conv2d(before, after, 3, stride, 1), nn.BatchNorm2d(after), nn.SiLU()]
        self.layers = nn.Sequential(*layers, nn.Conv2d(32, 4 + len(NAMES), 1))
        self.layers[-1].bias.data[4:] = -4
        steps = torch.arange(CELLS) + 0.5
        self.register_buffer("centres", torch.cartesian_prod(steps, steps).flip(1))
        self.layout = "raw"

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        raw = self.layers(images).flatten(2).transpose(1, 2)
        centres, sizes = (self.centres + raw[..., :2]) * STRIDE, raw[..., 2:4].exp() * 2 * STRIDE
        scores, corners = raw[..., 4:].sigmoid(), torch.cat([centres - sizes / 2, centres + sizes / 2], 2)
        if self.layout == "raw":
            return raw
        if self.layout == "v8":
            return torch.cat([centres, sizes, scores], 2).transpose(1, 2)
        if self.layout == "v5":
            there = scores.amax(2, keepdim=True)
            return torch.cat([centres, sizes, there, scores / there], 2)
        kept = Suppress.apply(corners, scores.transpose(1, 2))  # rows of picture, class, box
        boxes, numbers = corners[0][kept[:, 2]], kept[:, 1:2].float()
        best = scores.flatten()[kept[:, 2] * len(NAMES) + kept[:, 1]][:, None]
        if self.layout == "v10":
            return torch.cat([boxes, best, numbers], 1)[None]
        return torch.cat([kept[:, :1].float(), boxes, numbers, best], 1)


class Suppress(torch.autograd.Function):
    """ONNX's own operator. While tracing, only its shape matters."""

    @staticmethod
    def forward(context, boxes, scores):
        return torch.zeros(5, 3, dtype=torch.int64)

    @staticmethod
    def symbolic(graph, boxes, scores):
        limits = (graph.op("Constant", value_t=torch.tensor([each])) for each in (100, 0.65, 0.001))
        return graph.op("NonMaxSuppression", boxes, scores, *limits)


def trained(dataset: Dataset) -> Tiny:
    images = [image for image in dataset.examples if image.split == "train"]
    pictures, wanted = [], torch.zeros(len(images), CELLS * CELLS, 4 + len(NAMES))
    for image, cells in zip(images, wanted, strict=True):
        pictures.append(letterboxed(read_image(image.path), (SIDE, SIDE))[0])
        scale = SIDE / image.width  # worked out here, so that the product's own arithmetic is put to the test
        for box in image.boxes:
            start, end = np.reshape(box.xyxy, (2, 2)) * scale + [0, (SIDE - image.height * scale) / 2]
            centre = (start + end) / 2 / STRIDE
            cell = cells[int(centre[1]) * CELLS + int(centre[0])]
            cell[:4] = torch.tensor([*(centre % 1 - 0.5), *np.log((end - start) / 2 / STRIDE)])
            cell[4 + NAMES.index(box.label)] = 1
    torch.manual_seed(0)
    inputs, network = torch.tensor(np.array(pictures)).permute(0, 3, 1, 2) / 255, Tiny()
    optimiser = torch.optim.Adam(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(inputs), (6,))
        given, true = network(inputs[batch]), wanted[batch]
        there = true[..., 4:].any(2)
        wrong = functional.binary_cross_entropy_with_logits(given[..., 4:], true[..., 4:], reduction="sum")
        optimiser.zero_grad()
        (wrong + (given - true)[there][:, :4].abs().sum()).backward()
        optimiser.step()
        schedule.step()
    return network.eval()


def export(network: Tiny, path: Path) -> None:
    """As each version's exporter does: v5 and v7 have their names in a YAML here, the others in the file."""
    network.layout, dynamic = path.stem, {"images": {0: "batch"}} if path.stem == "v5" else None
    example = (torch.zeros(1, 3, SIDE, SIDE),)
    torch.onnx.export(network, example, path, input_names=["images"], dynamic_axes=dynamic, dynamo=False)
    if path.stem in ("v5", "v7-end2end"):
        path.with_suffix(".yaml").write_text(f"names: {NAMES}\n", encoding="utf-8")
    else:
        model = onnx.load(path)
        onnx.helper.set_model_props(model, {"task": "detect", "names": str(dict(enumerate(NAMES)))})
        onnx.save(model, path)


if __name__ == "__main__":
    part, folder = map(Path, sys.argv[1:])
    labelled = read_dataset(part, Findings())
    tiny = trained(labelled)
    folder.mkdir(parents=True, exist_ok=True)
    for layout in ("v5", "v7-end2end", "v8", "v10"):
        export(tiny, file := folder / f"{layout}.onnx")
        summary = score_model(labelled, "train", answerer(open_yolo(file)), None, Findings(), lambda *_: None)
        mean = summary.scores[0].mean
        print(f"{layout}: AP50 {mean.ap50:.4f}, AP50-95 {mean.ap50_95:.4f}, on {mean.labels} training boxes")
