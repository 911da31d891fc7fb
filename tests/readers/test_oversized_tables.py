"""Small tables, graphs, settings and labels that would take gigabytes, read under a cap on memory."""

import gzip
import json
import pickle

import pytest

from tests.capped import run_capped
from tests.readers.documents import after_cells, png
from tests.readers.samples import GRAPH, GRAPHML, SAMPLES

MEGABYTE = 1 << 20
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
ENTITIES = '<!ENTITY a0 "aaaa">' + "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9))
YAML, JSON = ("rubric", "settings", "graph yaml", "yolo names"), ("sharegpt", "via", "coco", "review")
WORKBOOKS = ("roster", "grades", "graph sheet", "teachers sheet")


def with_doctype(declared):
    return GRAPHML.replace("<graphml", f"<!DOCTYPE graphml [{declared}]><graphml")


def wide(name):
    header, row = SAMPLES[name].text.splitlines()[:2]
    return header + "," * 300_000 + "\n" + f"{row}\n" * 3000


def numbered(row, count):
    return "".join(row.format(n) for n in range(count))


# What is wrong: the samples that it replaces, how to make it, what is said of it, and any other file name.
FILES = {
    "aliases": (YAML, lambda: ALIASES, "200,000 values"),
    "deep lists": (YAML, lambda: "[" * 500_000, "nest"),
    "deep objects": (JSON, lambda: '{"a":' * 400_000, "not valid JSON"),
    "zip bomb": (WORKBOOKS, lambda: after_cells(b" " * 51 * MEGABYTE), "unpacks to far more", "table.xlsx"),
    "entities": (["graphml"], lambda: with_doctype(ENTITIES).replace("力学", "&a9;"), "XML entities"),
    "defaults": (
        ["graphml"],
        lambda: with_doctype(f'<!ATTLIST node a CDATA "{"a" * 9999}">'),
        "XML entities",
    ),
    "deep elements": (["graphml"], lambda: "<a>" * 200_000 + "</a>" * 200_000, "not valid GraphML"),
    "many rows": (["roster"], lambda: "name,video\n" + "a\n" * 5_000_000, "50,000 rows"),
    "wide talk": (["talk"], lambda: wide("talk"), "cells"),
    "wide grades": (["grades"], lambda: wide("grades"), "was read"),
    "subjects": (["graph sheet"], lambda: "name,subject\n" + numbered("c{0},s{0}\n", 9000), "50 subjects"),
    "spellings": (["graph sheet"], lambda: "name\n" + "一元" * 15, "too long for a term"),
    "terms": (["graph yaml"], lambda: GRAPH.replace("weight,", numbered("a{}, ", 20_000)), "200 names"),
    "picture": (["coco"], lambda: png(60_000), "megapixels", "一.png"),
    "labelled picture": (["yolo names"], lambda: png(9000), "megapixels", "images/一.png"),
    "packed": (
        ["packed corpus"],
        lambda: gzip.compress(b"a" * MEGABYTE) * 2000,
        "unpacks to over",
        "t.csv.gz",
    ),
    "memo": (["ava labels"], lambda: b"\x80\x02}r\0\0\0\x7f.", "damaged", "proposals.pkl"),
    "length": (["ava labels"], lambda: b"\x80\x05\x96\0\0\0\0\1\0\0\0.", "not a table", "proposals.pkl"),
    "one list for all": (["ava labels"], lambda: shared_boxes(), "10,000,000 boxes", "proposals.pkl"),
}
CASES = [(fault, name) for fault, (names, *_) in FILES.items() for name in names]
IMPORTS = """
import json, pathlib
import openpyxl
from mmtba.lecture.coding.training.corpora import records
from mmtba.lesson import InputError
from tests.readers.samples import SAMPLES
"""
READ_ALL = """
def outcome(name, path):
    try:
        (SAMPLES[name].read if name in SAMPLES else records)(pathlib.Path(path))
    except InputError as error:
        return "out of memory" if isinstance(error.__cause__, MemoryError) else str(error)
    except MemoryError:
        return "out of memory"
    return "was read"

print(json.dumps([outcome(*case) for case in json.loads(sys.argv[1])]))
"""


def shared_boxes():
    boxes = [[0.5] * 5] * 20_000
    return pickle.dumps({f"a,{second:04d}": boxes for second in range(5000)})


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory, pytestconfig):
    files = []
    for fault, (names, make, _, *other_name) in FILES.items():
        content = make()
        for name in names:
            folder = tmp_path_factory.mktemp("oversized")
            path = SAMPLES[name].write(folder, None if other_name else content) if name in SAMPLES else None
            if other_name:
                (folder / other_name[0]).write_bytes(content)
                path = folder / other_name[0] if fault in ("zip bomb", "packed") else path
            files.append((name, str(path)))
    imports = f"import sys; sys.path.insert(0, {str(pytestconfig.rootpath)!r}){IMPORTS}"
    return dict(zip(CASES, json.loads(run_capped(imports, READ_ALL, json.dumps(files))), strict=True))


@pytest.mark.parametrize("case", CASES, ids=" in ".join)
def test_it_is_refused_for_its_size_or_read_in_little_memory(outcomes, case):
    assert FILES[case[0]][2] in outcomes[case]
