from pathlib import Path

import numpy as np

from mmtba.gestures.annotation.corrected import Counts, write_corrected
from mmtba.gestures.annotation.film import write_film
from mmtba.gestures.ava.folder import read_dataset
from mmtba.gestures.ava.types import FPS
from mmtba.gestures.slowfast.footage import read_pictures
from mmtba.lesson import Gesture
from mmtba.report.reviews import open_reviewed


def test_a_key_frame_shows_the_middle_of_the_corrected_second(tmp_path):
    brightening = (np.full((32, 32, 3), frame // 2, np.uint8) for frame in range(16 * FPS))
    write_film(tmp_path / "lesson.mp4", brightening, (32, 32))
    gestures = tuple(
        Gesture(
            second=n,
            label="pointing" if n == 8 else "neutral",
            confidence=1,
            box=(0, 0, 1, 1),
            corrected=n == 8,
        )
        for n in range(16)
    )
    stored = open_reviewed(Path(__file__).parents[2] / "stored" / "report-1.json")
    report = stored.report.model_copy(update={"gestures": gestures})

    counts = write_corrected(tmp_path / "set", [(tmp_path / "lesson.mp4", report)], lambda done: None)

    assert counts == Counts(corrected=1, left=5)
    (split,) = read_dataset(tmp_path / "set")[0].splits
    (key,) = (label.key for label in split.labels if label.action == 1)
    (picture,) = read_pictures(split.footage[key.video], [key.second * FPS], 32)
    assert abs(picture.mean() - 8.5 * FPS / 2) < 5  # half a second is 7.5
