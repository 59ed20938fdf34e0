"""The build, as a classroom gets it. After a build, run `python3 tasks.py test tests/executable`."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from tools.executable.places import ARCHIVE, FOLDER, PROGRAM

NOBODY = 65534
# Windows sets these for every program.
WINDOWS_VARIABLES = ("SYSTEMROOT", "WINDIR", "USERPROFILE")


@dataclass(frozen=True)
class Classroom:
    """`folder` is the unpacked program, and `desk` the only place where its user can write."""

    folder: Path
    desk: Path

    def start(self, *arguments, variables=None, **options):
        # No Python on the path, and no locale either.
        environment = dict.fromkeys(["PATH", "HOME", "TEMP", "REGVIZ_HOME"], str(self.desk))
        environment |= {name: value for name, value in os.environ.items() if name in WINDOWS_VARIABLES}
        if os.name == "posix" and os.geteuid() == 0:
            # Nothing is read-only to root.
            options |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        command = [self.folder / PROGRAM.name, *arguments]
        return subprocess.Popen(command, cwd=self.desk, env=environment | (variables or {}), **options)

    def run(self, *arguments):
        with self.start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            try:
                streams = [data.decode(errors="replace") for data in process.communicate(timeout=120)]
            finally:
                process.kill()
        return process.returncode, *(stream.replace("\r\n", "\n") for stream in streams)

    def output_of(self, *arguments):
        status, output, complaints = self.run(*arguments)
        assert (status, complaints) == (0, "")
        return output


@pytest.fixture(scope="session")
def school():
    # pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


@pytest.fixture(scope="session")
def unpacked(school):
    if not ARCHIVE.exists():
        pytest.fail("Run `python3 tasks.py build` first.", pytrace=False)
    shelf = school / "机器 学习 course"
    can_filter = ARCHIVE.suffix != ".zip" and hasattr(tarfile, "tar_filter")
    shutil.unpack_archive(ARCHIVE, shelf, **({"filter": "tar"} if can_filter else {}))
    for path in [shelf, *shelf.rglob("*")]:
        path.chmod(path.stat().st_mode & ~0o222)
    return shelf / FOLDER.name


@pytest.fixture
def classroom(school, unpacked):
    desk = Path(tempfile.mkdtemp(prefix="我的 文档 ", dir=school))
    desk.chmod(0o777)
    return Classroom(unpacked, desk)
