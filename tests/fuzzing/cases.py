"""Valid files of every kind, and the calls by which the window and the commands read them."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from scipy.io import savemat
from scipy.sparse import csc_array

from regviz.core.text import InputError
from regviz.files.loading import TableRequest, extract_with_test, load_table, scene_of, training_names
from regviz.files.scenes import decode_scene, encode_scene, read_scene
from regviz.files.spreadsheet import points_csv
from regviz.lessons.assignment import assignment_id, without_answers
from regviz.lessons.hand_in import read_hand_in
from regviz.lessons.marks import GradedFile, mark_question, mark_task, marks_csv, marks_table
from regviz.lessons.reading import is_lesson_file, parse_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model.document import encode_readable
from regviz.model.drafts import Draft
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View, with_home_bounds
from tests.files.tables.helpers import choose, mat, npy, npz, ods, written, xls, xlsx
from tests.fuzzing.mutations import (
    mutate_archive,
    mutate_bytes,
    mutate_integers,
    mutate_json,
    mutate_text,
    mutate_toml,
)

RELEASED = Path(__file__).parents[1] / "released" / "saved"
LESSON = Path(__file__).parents[1] / "lessons" / "saved" / "version_1.toml"
ROWS = [[0.5 * index, (index * 7 % 11) / 4, "ab"[index % 2]] for index in range(9)]
MATRIX = np.array([[x, y, label == "a"] for x, y, label in ROWS])
TABLE_LESSON = """title = "T"
[[step]]
title = "S"
text = 'It is {w1}, and $w^2$.'
fit = { penalty = "elastic", mix = 0.3, prior_width = 2.0, off = [1], scale = "standard" }
show = { columns = [1, 2], frame = [0, 1, 0, 1], pair = [1], probe = [30, 1] }
data.curve = true
data.columns = ["a", { name = "b", unit = "date" }, { name = "c", categories = ["p", "q"] }]
data.target = "t"
data.points = [[1, 2, 0, 3], [2, 1, 1, 4], [3, 5, 0, 1]]
[[step]]
title = "S"
data = { preset = "few_useful", count = 20, noise_columns = 2, correlation = 0.5 }
fit = { degree = 2, off = [] }
"""


@dataclass(frozen=True)
class FileKind:
    """Valid files, the function that reads one from a path, and one that changes its structure."""

    samples: list[bytes]
    read: Callable
    mutate: Callable = mutate_integers


def mutated(name, seed):
    """Return a file of this kind with random changes, which depend only on the seed."""
    kind, random = kinds()[name], Random(f"{name} {seed}")
    mutate = kind.mutate if random.random() < 0.7 else mutate_bytes
    return mutate(random.choice(kind.samples), random)


def is_accepted(name, path):
    """Return whether the file is read. It may be refused only by an InputError of one short line."""
    try:
        kinds()[name].read(path)
    except InputError as error:
        message = str(error).replace(str(path), "")
        assert message.isprintable(), ascii(message[:200])
        assert 10 < len(message) < 1000, message[:200]
        return False
    return True


def assert_opens_again(read):
    """What was read and then saved must never be refused."""
    try:
        return read()
    except InputError as error:
        raise AssertionError(f"refused after saving: {error}") from error


def open_table(path):
    loaded = load_table(TableRequest(path, ask=True))
    for options in ({}, {"curve": True}, {"columns": "all", "target": "1"}):
        with suppress(InputError):
            extract_with_test(loaded.table, choose(loaded.table, **options))
    if loaded.roles is None:
        raise InputError(loaded.problem)
    scene = scene_of(extract_with_test(loaded.table, loaded.roles), Settings())
    assert np.isfinite(scene.train.as_rows()).all()
    points_csv(scene, scene.train)
    assert_opens_again(lambda: encode_readable(scene, with_home_bounds(View(), scene)))
    with suppress(InputError):
        load_table(TableRequest(path, training=training_names(scene)))


def open_scene(path):
    scene, view = read_scene(path)
    assert_opens_again(lambda: encode_readable(scene, view or with_home_bounds(View(), scene)))


def open_lesson(path):
    is_lesson_file(path)
    lesson = read_lesson(path)
    assignment_id(lesson)
    assert_opens_again(lambda: parse_lesson(encode_lesson(lesson).decode(), ""))


def open_draft(path):
    lesson = Draft.read(path).lesson
    assert_opens_again(lambda: parse_lesson(encode_lesson(lesson).decode(), "", draft=True))


@cache
def graded_lesson():
    return read_lesson(LESSON)


def grade_hand_in(path):
    lesson = graded_lesson()
    hand_in = read_hand_in(path, assignment_id(lesson))
    marks = dict.fromkeys([2, 3], mark_question(lesson.steps[1].question, hand_in.choices.get(2), "ab"))
    if 3 in hand_in.scenes:
        marks[3] = mark_task(lesson.steps[2], hand_in.scenes[3])
    marks_csv(*marks_table(lesson, [GradedFile(path, hand_in.name, marks)]))


def hand_in(scene):
    fields = {"format": "regviz hand-in", "version": 1, "assignment": assignment_id(graded_lesson())}
    answers = {"title": "T", "name": "Ada", "step": 3, "choices": {"2": 1}, "scenes": {"3": scene}}
    return json.dumps(fields | answers).encode()


def lines(form, top="", bottom=""):
    rows = (form.format(*row, number=number, sign=number % 2) for number, row in enumerate(ROWS, 1))
    return (top + "\n".join(rows) + bottom).encode()


def text_tables():
    delimited = [
        lines("{0},{1},{2}", "x,y,label\n"),
        lines("{0} {1} {sign}", "# x y z\n9 3\n"),
        lines('{number};"{0} kg";${1};{2}', "Title\nid;a;b;c\n;kg;$;\n", "\nTotal;1;2").replace(b".", b","),
        lines("{number}/2/2024\t{number}:30\t{1}%", "day\t2010\t2020\n"),
        b"x,1,2,3,4,5,6\ny,2,4,1,3,5,0\n",
    ]
    attributes = "@relation r\n@attribute x real\n@attribute 'y z' real\n@attribute c {a,b}\n"
    arff = [
        lines("{0},{1},{2}", attributes + "@outputs c\n@data\n"),
        lines("{{0 {0}, 2 {2}}}", attributes + "@data\n"),
    ]
    orange = [lines("{0}\t{1}\t{2}", top) for top in ("x\ty\tz\nc\tc\td\n\t\tclass\n", "C#x\tC#y\tcD#z\n")]
    libsvm = [lines("{sign} 1:{0} 2:{1}")]
    return {"delimited": delimited, "arff": arff, "orange": orange, "libsvm": libsvm}


@cache
def kinds():
    """Return each kind of file by its name."""
    sheet = [["x", "y", "label"], *ROWS]
    inputs, targets = MATRIX[:, :2], MATRIX[:, 2]
    records = np.array(list(map(tuple, ROWS)), [("x", "f8"), ("y", "f4"), ("label", "U1")])
    variables = {"X": csc_array(inputs), "s": {"y": targets}, "names": np.array(["p", "q"], object)}
    version_1 = [path.read_bytes() for path in sorted(RELEASED.glob("*.regviz"))]
    scenes = [decode_scene(data) for data in version_1]
    table = parse_lesson(TABLE_LESSON, "").steps[0].stage
    preset = Scene.generated(replace(Recipe.of_table("pairs"), count=10), Settings())
    scenes += [(table.scene, table.view), (replace(preset, test=preset.train), View())]
    lessons = [LESSON.read_bytes(), (RELEASED / "composed.toml").read_bytes(), TABLE_LESSON.encode()]
    assignments = [encode_lesson(without_answers(parse_lesson(data.decode(), ""))) for data in lessons]
    fit = {"degree": 3, "penalty": "elastic", "lambda": 0.002, "mix": 0.5, "off": [1], "loss": "hinge"}
    hand_ins = [
        hand_in({"fit": fit, "knobs": {"balls.p": 0.5, "posterior.noise": 0.1}}),
        hand_in({"fit": {"budget": 2.0, "scale": [[0, 1], [0, 2]]}, "show": {"pair": [1, 2]}}),
        hand_in({"data": {"preset": "moons", "count": 9, "seed": 1, "points": [[0, 1, 1], [1, 0, -1]]}}),
    ]
    return {
        **{name: FileKind(samples, open_table, mutate_text) for name, samples in text_tables().items()},
        "xlsx": FileKind([xlsx({"a": sheet}), xlsx({"a": [[1, 2]], "b": sheet})], open_table, mutate_archive),
        "ods": FileKind([ods(sheet)], open_table, mutate_archive),
        "xls": FileKind([xls(sheet)], open_table),
        "npy": FileKind([npy(MATRIX), npy(records)], open_table),
        "npz": FileKind([npz(X=inputs, y=targets, Xtest=inputs, ytest=targets)], open_table, mutate_archive),
        "mat": FileKind([mat(X=inputs, y=targets), written(lambda to: savemat(to, variables))], open_table),
        "scene_1": FileKind(version_1, open_scene, mutate_json),
        "scene_2": FileKind([encode_scene(*each) for each in scenes], open_scene, mutate_json),
        "autosave": FileKind([encode_readable(*each) for each in scenes[-3:]], open_scene, mutate_json),
        "lesson": FileKind(lessons, open_lesson, mutate_toml),
        "assignment": FileKind(assignments, open_lesson, mutate_toml),
        "draft": FileKind([*lessons, (RELEASED / "draft.toml").read_bytes()], open_draft, mutate_toml),
        "hand_in": FileKind(hand_ins, grade_hand_in, mutate_json),
    }
