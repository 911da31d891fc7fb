"""What `mmtba serve` costs, in CPU time and as ratios. The lessons and recordings are synthetic.

Run from the checkout: python -m benchmarks.app
"""

import hashlib
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import av

from benchmarks.measuring import served
from mmtba.media.container import probe
from mmtba.media.opening import decoded, opened
from mmtba.media.picture import read_frames
from mmtba.media.playable import make_playable
from tests.recordings import DEMO, demo_sound, write_as
from tests.review.conftest import put_report

MEGABYTE = bytes(1 << 20)
UPLOAD_MEGABYTES = 1024
CLIP_SECONDS = 6


def cpu(work, process=None, times=1):
    clock = (lambda: sum(process.cpu_times()[:2])) if process else time.process_time
    before = clock()
    for _ in range(times):
        work()
    return (clock() - before) / times


def home(folder, lessons):
    for number in range(lessons):
        put_report(folder / f"lesson {number}", trainee=f"Trainee {number}")
    with served(folder) as (client, process):
        first = cpu(lambda: client.get("/").raise_for_status(), process)
        while not (folder / "cohort.csv").exists():
            time.sleep(0.5)
        size, stamp = len(client.get("/").content), client.get("/api/home").json()["stamp"]
        again = cpu(lambda: client.get("/"), process, 5)
        poll = cpu(lambda: client.get("/api/home", params={"stamp": stamp}), process, 20)
    print(f"{lessons} lessons: first {first:.2f} s, then {again:.3f} s, poll {poll:.3f} s, {size >> 10} kB")


def upload(folder):
    def plainly():
        contents = hashlib.sha256()
        with (folder / "plain").open("wb") as file:
            for _ in range(UPLOAD_MEGABYTES):
                file.write(MEGABYTE)
                contents.update(MEGABYTE)

    with served(folder) as (client, process):
        id = client.post("/api/uploads", json={"name": "a.mp4", "size": UPLOAD_MEGABYTES << 20}).json()["id"]
        memory = [process.memory_info().rss]

        def chunks():
            for _ in range(UPLOAD_MEGABYTES):
                memory.append(process.memory_info().rss)
                yield MEGABYTE

        cost = cpu(lambda: client.put(f"/api/uploads/{id}", content=chunks()).raise_for_status(), process)
    grown = (max(memory) - memory[0]) >> 20
    print(
        f"upload, 1 GB: {cost:.1f} s, {cost / cpu(plainly):.1f}x writing and hashing, {grown} MB more memory"
    )


def as_hlg(stream):
    stream.pix_fmt, stream.codec_context.color_trc = "yuv420p10le", 18


def copies(folder):
    shown = (frame.rgb for frame in read_frames(DEMO, probe(DEMO), 25))
    pictures = [av.VideoFrame.from_ndarray(next(shown), "rgb24") for _ in range(25 * CLIP_SECONDS)]
    kinds = {
        "ordinary.mp4": {},
        "ac3.ts": {"codecs": ("libx264", "ac3")},
        "interlaced.ts": {"codecs": ("libx264", "ac3"), "flags": "+ildct+ilme"},
        "windows.wmv": {"codecs": ("wmv2", "wmav2")},
        "hdr.mp4": {"prepare": as_hlg},
    }
    for name, made in kinds.items():
        copy(write_as(folder / name, pictures, [demo_sound(0, CLIP_SECONDS) / 32768], **made))


def copy(path):
    def decode():
        with opened(path) as container:
            for _ in decoded(container, container.streams.video[0]):
                pass

    media = probe(path)
    making = cpu(lambda: make_playable(path, media, path.with_name("copy"), lambda done: None))
    sampling = cpu(lambda: sum(1 for _ in read_frames(path, media, 6)))
    print(
        f"{path.name}: copy {making / media.duration:.3f} s a second, {making / cpu(decode):.1f}x decoding; "
        f"frames for the report {sampling / media.duration:.3f} s a second"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        copies(Path(scratch))
        upload(Path(scratch, "upload"))
        shutil.rmtree(Path(scratch, "upload"))
        for count in (40, 1000):
            home(Path(scratch, str(count)), count)
