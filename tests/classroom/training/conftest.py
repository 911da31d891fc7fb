"""Synthetic rooms: a texture that stays, and a patch of colour that stands for what happens in it."""

import numpy as np
import pytest
from PIL import Image


def _room(room, colour=(128, 128, 128), shot=0):
    texture = np.random.default_rng(room).integers(0, 256, (18, 32, 1), np.uint8).repeat(3, 2)
    texture[7:11, 14:18] = colour
    texture[0, :4] = np.random.default_rng([room, shot, *colour]).integers(0, 256, (4, 3))
    return texture.repeat(4, 0).repeat(4, 1)


@pytest.fixture(scope="session")
def room():
    return _room


@pytest.fixture(scope="session")
def put():
    """Writes a 128x72 picture of a room, or any other file's text."""

    def write(path, text="", room=0, **changes):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix.lower() in (".png", ".jpg"):
            Image.fromarray(_room(room, **changes)).save(path, quality=95, subsampling=0)
        else:
            path.write_text(text, encoding="utf-8")
        return path

    return write
