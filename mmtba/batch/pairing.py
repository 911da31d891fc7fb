"""Makes lessons of a folder's files by their names. What could be read in two ways is named, not guessed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mmtba.batch.lessons import Lesson, Pairing, Unpaired
from mmtba.batch.matching import Matcher, stem_of
from mmtba.batch.names import names_someone, read_name, without_attempt
from mmtba.batch.parts import as_wholes, lessons_in_parts
from mmtba.batch.possible_parts import with_possible_parts_noted
from mmtba.batch.scanning import Found
from mmtba.lesson import Text
from mmtba.lesson.files import shown_file_name
from mmtba.lesson.job import Job
from mmtba.media.part_names import lacks_a_part

_MOST_CONTENDERS = 4  # a file that fits more lessons, such as a template, holds none of them up
_REMEDY = Text(en="Rename or remove one, or use a roster.", zh="请重命名或移走其一，或改用名单。")
_REMEDY_OR_PARTS = Text(
    en=f'{_REMEDY.en} Name the parts of one lesson "part 1" and "part 2".',
    zh=f"{_REMEDY.zh}若录像是同一节课的几段，请在文件名中写上“第1段”“第2段”。",
)
_KINDS = {
    "plan": Text(en="plan", zh="教案"),
    "transcript": Text(en="transcript", zh="转写稿"),
    "unsure": Text(en="plan or transcript", zh="教案或转写稿"),
}
_NO_LESSON = Text(en="No recording or transcript has its name.", zh="没有与其同名的录像或转写稿。")
_TOO_MANY = Text(en="Its name fits many lessons.", zh="其名称与多节课相符。")
_OUTRANKED = Text(en="Another file fits its lesson better.", zh="该课已有更相符的文件。")
_HELD_UP = Text(en="It waits until its lesson's files are clear.", zh="该课的文件配对明确后才会使用。")
UNUSED = {
    "other": Text(
        en="Not a recording, a plan, or a transcript in a form that can be read.",
        zh="不是录像、教案或可读取的转写稿。",
    ),
    "unsure": Text(
        en='It could be a plan or a transcript. If it is one, add "plan" or "transcript" to its name.',
        zh="无法判断是否为教案或转写稿。如果是，请在文件名中加上“教案”或“转写”。",
    ),
    "closed": Text(en="This folder cannot be read. Check its access.", zh="无法读取该文件夹，请检查权限。"),
}


@dataclass
class _Claims:
    """On one lesson, by files of one role."""

    same_name: list[Found] = field(default_factory=list)
    alike: list[Found] = field(default_factory=list)
    contested: list[Found] = field(default_factory=list)

    def best(self) -> list[Found]:
        chosen = self.same_name or self.alike
        documents = [file for file in chosen if not file.is_picture]
        pages = [file for file in self.same_name + self.alike if file.is_picture]
        if not documents:
            return pages
        return documents + [page for page in pages if "plan" in page.name.says and page in chosen]


_AllClaims = dict[tuple[Found, str], _Claims]


def pair_by_name(files: Sequence[Found]) -> Pairing:
    in_parts = lessons_in_parts(files)
    files, of_parts = as_wholes(files, in_parts), {each.whole: each.transcripts for each in in_parts}
    sources, cameras = _with_class_cameras([file for file in files if file.role == "recording"])
    claims: _AllClaims = defaultdict(_Claims, {(x.whole, "plan"): _Claims(alike=x.plans) for x in in_parts})
    placed = {file for each in in_parts for file in (*each.plans, *each.transcripts)}
    free = [file for file in files if file not in placed]
    left = _claim([file for file in free if file.role == "transcript"], sources, claims)
    sources += left  # a transcript without a recording is a lesson
    left = _claim([file for file in free if file.role in ("plan", "unsure")], sources, claims)
    left |= {file: UNUSED[file.role] for file in files if file.role in UNUSED}
    namesakes = defaultdict(list)
    for source in sources:
        namesakes[source.within[:-1], stem_of(source)].append(source)
    order = {file: place for place, file in enumerate(files)}
    groups = sorted(namesakes.values(), key=lambda twins: order[twins[0]])
    lessons = [
        _twins(twins)
        if len(twins) > 1
        else _unclear_parts(twins[0], cameras.get(twins[0]), of_parts.get(twins[0]))
        or _lesson(twins[0], cameras.get(twins[0]), claims, order)
        for twins in groups
    ]
    lessons = with_possible_parts_noted(lessons, [twins[0] for twins in groups])
    used = {path for lesson in lessons for path in lesson.files}
    held_up = {lesson.job.source for lesson in lessons if lesson.doubt}
    for (source, _), own in claims.items():
        if source.path in held_up:
            left |= dict.fromkeys(own.best(), _HELD_UP)
    unpaired = (Unpaired(file.path, left.get(file, _OUTRANKED)) for file in files if file.path not in used)
    return Pairing(_with_first_attempts(lessons), tuple(unpaired))


def _with_first_attempts(lessons: list[Lesson]) -> tuple[Lesson, ...]:
    """Nobody marks a first attempt: it is 张三.mp4, if there is one 张三_第2次.mp4 and no 张三_第1次.mp4."""
    namesakes = defaultdict(list)
    for place, lesson in enumerate(lessons):
        if names_someone(name := lesson.job.trainee or shown_file_name(lesson.stem)):
            namesakes[read_name(name).key].append(place)
    for places in namesakes.values():
        jobs = {lessons[place].job.attempt: place for place in places}
        if len(jobs) == len(places) and {None, 2} <= jobs.keys() and 1 not in jobs:
            first, trainee = lessons[jobs[None]], lessons[jobs[2]].job.trainee
            lessons[jobs[None]] = replace(first, job=replace(first.job, trainee=trainee, attempt=1))
    return tuple(lessons)


def _with_class_cameras(recordings: list[Found]) -> tuple[list[Found], dict[Found, Found]]:
    """张三_学生机位.mp4 beside 张三.mp4 is its second camera."""
    groups = defaultdict(list)
    for recording in recordings:
        groups[recording.within[:-1], recording.name.key].append(recording)
    cameras = {}
    for group in groups.values():
        of_class = [recording for recording in group if "class" in recording.name.says]
        if len(group) == 2 and len(of_class) == 1:
            cameras[next(each for each in group if each not in of_class)] = of_class[0]
    second = set(cameras.values())
    return [recording for recording in recordings if recording not in second], cameras


def _claim(files: list[Found], sources: list[Found], claims: _AllClaims) -> dict[Found, Text]:
    """Adds to `claims`, and returns the files that found no lesson."""
    matcher, left = Matcher(sources), {}
    for file in files:
        match = matcher.match(file)
        if not 0 < len(match.lessons) <= _MOST_CONTENDERS:
            left[file] = _TOO_MANY if match.lessons else _NO_LESSON
            continue
        # Only a transcript can be a .csv or .json.
        is_table = file.role == "unsure" and file.path.suffix.lower() not in (".txt", ".xlsx")
        for lesson in match.lessons:
            own = claims[lesson, "transcript" if is_table and match.same_name else file.role]
            sure = own.same_name if match.same_name else own.alike
            (sure if len(match.lessons) == 1 else own.contested).append(file)
    return left


def _lesson(source: Found, camera: Found | None, claims: _AllClaims, order: dict[Found, int]) -> Lesson:
    trainee, attempt = _whose(source)
    job = Job.of(source.paths, class_video=camera and camera.path, trainee=trainee, attempt=attempt)
    chosen: dict[str, list[Path]] = {}
    for role in ("plan", "transcript"):
        own, kind = claims[source, role], _KINDS[role]
        best = sorted(own.best(), key=order.__getitem__)
        photographed = all(file.is_picture for file in best)
        if len(best) > 1 and not photographed:
            return _doubtful(job, best, f"Each could be its {kind.en}", f"以下文件都可能是其{kind.zh}")
        if contested := [file for file in own.contested if not best or (photographed and file.is_picture)]:
            en, zh = f"This {kind.en} fits another lesson as well", f"此{kind.zh}也与另一节课相符"
            return _doubtful(job, contested, en, zh, _REMEDY_OR_PARTS)
        chosen[role] = [file.path for file in best]
    has_words = chosen["transcript"] or source.role == "transcript"
    if (unsure := claims[source, "unsure"].same_name) and not (chosen["plan"] and has_words):
        remedy = Text(en='Add "plan" or "transcript" to its name.', zh="请在文件名中加上“教案”或“转写”。")
        return _doubtful(
            job, unsure, "This could be a plan or a transcript", "无法判断是教案还是转写稿", remedy
        )
    transcript = next(iter(chosen["transcript"]), None)
    return Lesson(replace(job, plan=tuple(chosen["plan"]), transcript=transcript))


def _unclear_parts(source: Found, camera: Found | None, transcripts: list[Found] | None) -> Lesson | None:
    if source.parts and lacks_a_part(source.paths):
        remedy = Text(en="Add it, or number them anew.", zh="请补齐，或重新编号。")
        return _doubtful(Job(source.path), [source], "A part is missing", "录像缺少一段", remedy)
    if transcripts:
        remedy = Text(en="Give one of the whole lesson, or none.", zh="请改用整节课的转写稿，或将其移走。")
        en, zh = "These are transcripts of single parts", "以下转写稿只对应其中一段"
        return _doubtful(Job.of(source.paths), transcripts, en, zh, remedy)
    if camera and camera.parts:
        remedy = Text(en="Join them in a video editor.", zh="请用视频剪辑软件合并。")
        en, zh = "A class video cannot come in parts", "学生机位的录像不能分段"
        return _doubtful(Job.of(source.paths), [camera], en, zh, remedy)
    return None


def _twins(twins: list[Found]) -> Lesson:
    return _doubtful(Job(twins[0].path), twins, "These have one name", "以下文件同名")


def _doubtful(job: Job, files: list[Found], en: str, zh: str, remedy: Text = _REMEDY) -> Lesson:
    named = {path: "/".join((*file.within[:-1], path.name)) for file in files for path in file.paths}
    names = shown_file_name(", ".join(named.values()))
    why = Text(en=f"{en}: {names}. {remedy.en}", zh=f"{zh}：{names}。{remedy.zh}")
    return Lesson(job, why, True, tuple(path for path in named if path != job.source))


def _whose(source: Found) -> tuple[str | None, int | None]:
    """Only where the names say so: 张三/lesson.mp4, 张三_第2次.mp4 or 张三/attempt 2/video.mp4."""
    nearest_first = [source.stem, *source.within[-2::-1]]
    attempt = next(filter(None, (read_name(name).attempt for name in nearest_first)), None)
    if not (attempt or source.name.generic):
        return None, None
    named = next(filter(names_someone, map(shown_file_name, nearest_first)), None)
    return named and without_attempt(named), attempt
