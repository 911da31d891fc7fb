import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mmtba.classroom.boxes.crowd import find_crowd, merged, tiles
from mmtba.classroom.boxes.surfaces import find_surfaces
from mmtba.classroom.boxes.viewing import cut_out, squares
from mmtba.vision.people import Guesses, inside, overlap

SEATS = np.array([[x, y, x + 60, y + 70] for y in range(200, 600, 100) for x in range(100, 1150, 110)], float)


class ShortSighted:
    """Finds the fifteen nearest of the people drawn as grey levels, as DETR does in a crowd."""

    def guesses_in(self, pictures, size):
        return list(map(self.guesses, pictures))

    def guesses(self, rgb):
        boxes = []
        for level in np.unique(rgb)[1:][-15:]:
            rows, columns = np.nonzero(rgb[..., 0] == level)
            boxes.append([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
        return Guesses(np.array(boxes, float).reshape(-1, 4), np.full(len(boxes), 0.95), np.zeros(len(boxes)))


def test_tiles_find_each_pupil_once_where_a_glance_gives_up():
    room, seats = np.zeros((720, 1280, 3), np.uint8), SEATS[10:30]
    for level, (left, top, right, bottom) in enumerate(seats.astype(int), 1):
        room[top:bottom, left:right] = level
    crowd = find_crowd(room, ShortSighted(), 10)
    assert len(crowd.glance.boxes) == 15
    assert len(crowd.boxes) == 20 and all(overlap(seat, crowd.boxes).max() > 0.95 for seat in seats)


@given(st.integers(32, 4000), st.integers(32, 4000), st.integers(1, 12), st.integers(0, 99))
def test_tiles_stay_in_the_picture_and_the_budget(width, height, most, seed):
    corners = np.random.default_rng(seed).uniform(0, 0.9, (12, 2))
    people = np.hstack([corners, corners + 0.08]) * [width, height, width, height]
    windows = np.array(tiles(people, width, height, most))
    assert 1 <= len(windows) <= most
    assert (windows >= 0).all() and (windows[:, 2:] <= [width, height]).all()
    assert (windows[:, 2] - windows[:, 0] == windows[:, 3] - windows[:, 1]).all()


def test_every_seat_lies_whole_in_some_tile():
    assert (inside(SEATS, np.array(tiles(SEATS, 1280, 720, 10), float)).max(1) > 0.9).all()


def test_a_pupil_with_and_without_legs_is_one():
    boxes = np.array([[0, 0, 80, 90], [0, 0, 84, 260], [70, 0, 150, 90]], float)
    assert merged(boxes, np.array([0.9, 0.8, 0.7]))[1].tolist() == [0.9, 0.7]


def test_a_person_in_a_corner_is_cut_out_with_grey_beyond():
    crop = cut_out(np.zeros((100, 100, 3), np.uint8), squares(np.array([[0.0, 0, 20, 60]]))[0], 140)
    assert crop.shape == (140, 140, 3) and crop[0, 0, 0] == 128 and crop[70, 70, 0] == 0


def test_a_wall_boxed_as_one_television_is_a_screen_between_blackboards():
    wall = np.full((720, 1280, 3), 190, np.uint8)
    wall[100:400, 100:1180], wall[100:400, 450:830] = (30, 70, 50), 250
    boxes = np.array([[100, 100, 1180, 400], [450, 100, 830, 400]], float)
    found = find_surfaces(wall, Guesses(boxes, np.zeros(2), np.array([0.9, 0.6])))
    plain = sorted((round(box.xyxy[0] / 50), box.label) for box in found if box.score >= 0.5)
    assert plain == [(2, "blackboard"), (9, "screen"), (17, "blackboard")]
