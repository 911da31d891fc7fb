"""Playing and seeking."""

from mmtba.lesson.store import file_digest
from mmtba.report.folder import copy_name
from mmtba.report.originals import write_note
from tests.recordings import flash_and_beep, write_as
from tests.review.conftest import put_report, until

SHOWS = """(bright) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.drawImage(media, 0, 0, 1, 1);
  return !media.seeking && canvas.getImageData(0, 0, 1, 1).data[0] > 128 === bright;
}"""


def settled(served, name, camera="main"):
    url = f"/api/lessons/{name}/video?camera={camera}"
    return until(lambda: (video := served.client.get(url).json())["state"] != "preparing" and video)


def test_an_ordinary_video_is_served_at_once_in_ranges(served):
    data = write_as(put_report(served.root / "a", "a.mp4") / "a.mp4", *flash_and_beep()).read_bytes()
    video = served.client.get("/api/lessons/a/video").json()
    assert video["message"] is None
    part = served.client.get(video["url"], headers={"Range": "bytes=-500"})
    assert (part.status_code, part.headers["content-type"], part.content) == (206, "video/mp4", data[-500:])
    assert settled(served, "a")["url"] == video["url"]
    assert [path.suffix for path in (served.root / "a" / ".mmtba-playable").iterdir()] == [".json"]


def test_camcorder_files_play_in_the_report_on_its_clock(served, tab):
    second = {"file": "class.wmv", "has_picture": True, "has_sound": True}
    folder = put_report(served.root / "a", "a.mts", class_recording=second)
    write_as(folder / "a.mts", *flash_and_beep(), ("libx264", "ac3"), start=600, muxer="mpegts")
    write_as(folder / "class.wmv", *flash_and_beep(), ("wmv2", "wmav2"))
    page = tab(served)
    page.goto(f"{served.address}/lessons/a/report.html")
    page.wait_for_function("() => window.media?.readyState > 1")
    for time, bright in ((2.1, True), (1.9, False)):
        page.evaluate("(time) => (media.currentTime = time)", time)
        page.wait_for_function(SHOWS, arg=bright, polling=50)
    assert served.client.get(settled(served, "a", "class")["url"]).headers["content-type"] == "video/mp4"


def test_a_recording_that_was_left_in_place_plays_until_it_changes(served, tmp_path):
    film = write_as(tmp_path / "a.mp4", *flash_and_beep(1, 0))
    name = copy_name(film, file_digest(film))
    write_note(put_report(served.root / "a", name), name, film)
    url = settled(served, "a")["url"]
    assert served.client.get(url).content == film.read_bytes()
    film.write_bytes(b"another lesson")
    assert served.client.get(url).status_code == 404
    assert "has changed since" in settled(served, "a")["message"]


def test_what_cannot_be_played_is_said(served):
    (put_report(served.root / "bad", "a.avi") / "a.avi").write_bytes(b"no film" * 99)
    put_report(served.root / "gone", "a.mp4")
    put_report(served.root / "words")
    assert "export it as MP4" in settled(served, "bad")["message"]
    assert "not in this lesson's folder" in settled(served, "gone")["message"]
    assert settled(served, "words")["state"] == "none"
    assert served.client.get("/lessons/bad/report.html").status_code == 200
