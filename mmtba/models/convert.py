"""One-off conversions of published weights for the fast runtimes. Only these need torch."""

import json
import re
from pathlib import Path

import torch

# DETR's checkpoint names its ResNet as timm does. transformers' own ResNet is the same network, and
# renaming the weights spares every install timm and torchvision.
_RESNET_NAMES = (
    (r"model\.conv1\.", "model.embedder.embedder.convolution."),
    (r"model\.bn1\.", "model.embedder.embedder.normalization."),
    (r"layer(\d)\.(\d+)\.", lambda match: f"encoder.stages.{int(match[1]) - 1}.layers.{match[2]}."),
    (r"\.conv(\d)\.", lambda match: f".layer.{int(match[1]) - 1}.convolution."),
    (r"\.bn(\d)\.", lambda match: f".layer.{int(match[1]) - 1}.normalization."),
    (r"downsample\.0", "shortcut.convolution"),
    (r"downsample\.1", "shortcut.normalization"),
)


def convert_for_ctranslate2(source: Path, target: Path, precision: str) -> None:
    from ctranslate2.converters import TransformersConverter

    converter = TransformersConverter(str(source), copy_files=["tokenizer.json", "preprocessor_config.json"])
    converter.convert(str(target), quantization=precision, force=True)


class _PersonDetector(torch.nn.Module):
    """RGB bytes in (1, height, width, 3); each query's person probability and cxcywh box out."""

    def __init__(self, detr: torch.nn.Module, person: int) -> None:
        super().__init__()
        self.detr, self.person = detr, person

    def forward(self, picture: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        mean, deviation = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])
        found = self.detr(pixel_values=((picture.float() / 255 - mean) / deviation).permute(0, 3, 1, 2))
        return found.logits.softmax(-1)[0, :, self.person], found.pred_boxes[0]


def torch_detector(source: Path) -> torch.nn.Module:
    from safetensors.torch import load_file
    from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    if (config.get("model_type"), config.get("backbone")) != ("detr", "resnet50") or config.get("dilation"):
        raise ValueError("the detector must be a DETR with a ResNet-50, such as facebook/detr-resnet-50")
    weights = {}
    for name, tensor in load_file(source / "model.safetensors").items():
        for pattern, replacement in _RESNET_NAMES if "backbone" in name else ():
            name = re.sub(pattern, replacement, name)
        weights[name] = tensor
    config |= {"backbone": None, "use_timm_backbone": False, "use_pretrained_backbone": False}
    config["backbone_config"] = ResNetConfig(out_features=["stage4"])
    detr, loading = DetrForObjectDetection.from_pretrained(
        None, config=DetrConfig(**config), state_dict=weights, output_loading_info=True
    )
    if loading["missing_keys"]:
        raise ValueError(f"the checkpoint lacks weights such as {min(loading['missing_keys'])}")
    return _PersonDetector(detr, config["label2id"]["person"]).eval()


def convert_detector(source: Path, target: Path) -> None:
    import openvino

    model = openvino.convert_model(
        torch_detector(source),
        example_input=torch.zeros(1, 288, 512, 3, dtype=torch.uint8),
        input=[([1, -1, -1, 3], openvino.Type.u8)],
    )
    openvino.save_model(model, target / "detector.xml")
