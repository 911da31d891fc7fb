"""How a stored picture is turned and mirrored for display. SlowFast uses it, so it imports no pydantic."""

from typing import NamedTuple, Self

import av
import numpy as np
from numpy.typing import NDArray


class Orientation(NamedTuple):
    transposed: bool = False
    across: int = 1  # -1 mirrors left and right, after any transposing
    down: int = 1

    @classmethod
    def of(cls, frame: av.VideoFrame) -> Self:
        """From the display matrix. `frame.rotation` alone takes a mirrored picture for one upside down."""
        matrix = frame.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls()
        a, b, _, c, d = map(int, np.frombuffer(bytes(matrix), np.int32)[:5])
        transposed = abs(b) > abs(a)
        across, down = (c, b) if transposed else (a, d)
        return cls(transposed, -1 if across < 0 else 1, -1 if down < 0 else 1)

    @property
    def is_mirrored(self) -> bool:
        return self.transposed != (self.across != self.down)

    def upright(self, rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return (rgb.swapaxes(0, 1) if self.transposed else rgb)[:: self.down, :: self.across]
