"""tasks.py, in a scratch checkout with stand-ins for pip, apt and the other programs that it starts."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import tasks

CHECKOUT = Path(__file__).resolve().parents[1]

posix_only = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this")


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class Checkout:
    """A checkout whose .venv is filled by a stand-in for venv and pip, one folder for each pin."""

    def __init__(self, root, monkeypatch):
        self.monkeypatch = monkeypatch
        self.steps = []
        self.failing = None
        (root / "requirements").mkdir(parents=True)
        (root / "pyproject.toml").write_text("[project]")
        pins = {"run": "numpy==1", "dev": "pytest==1", "bench": "skglm==1", "build": "pyinstaller==1"}
        for group, pin in pins.items():
            (root / "requirements" / f"{group}.txt").write_text(pin)
        self.enter(root)
        monkeypatch.setattr(tasks, "succeeds", self.perform)
        monkeypatch.setattr(tasks, "provide", lambda missing: None)

    def enter(self, root):
        self.root = root
        self.packages = root / ".venv/lib/python/site-packages"
        for name, path in {"ROOT": root, "VENV": root / ".venv", "PINS": root / "requirements"}.items():
            self.monkeypatch.setattr(tasks, name, path)

    def perform(self, command):
        target = Path(command[-1])
        step = {tasks.VENV: "venv", self.root: "checkout"}.get(target, target.stem)
        self.steps.append(step)
        if step == self.failing:
            return False
        if step == "venv":
            shutil.rmtree(target, ignore_errors=True)
            write_script(tasks.venv_program("python"), "")
        elif step == "checkout":
            assert "--no-index" in command
            write_script(tasks.venv_program("regviz"), "")
        else:
            (self.packages / target.read_text()).mkdir(parents=True, exist_ok=True)
        return True

    def set_up(self, group):
        """The steps that setting up the group takes."""
        self.steps = []
        tasks.set_up_venv(group)
        return self.steps


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path / "a checkout", monkeypatch)


@posix_only
class TestVenv:
    def test_each_task_installs_only_what_it_lacks(self, checkout):
        assert checkout.set_up("run") == ["venv", "run", "checkout"]
        assert checkout.set_up("dev") == ["dev"]
        assert checkout.set_up("bench") == ["bench"]
        assert checkout.set_up("run") == checkout.set_up("dev") == checkout.set_up("bench") == []

    def test_changed_pins_matter_only_to_tasks_that_use_them(self, checkout):
        checkout.set_up("dev")
        (tasks.PINS / "dev.txt").write_text("pytest==2")
        assert checkout.set_up("run") == []
        checkout.set_up("dev")
        assert tasks.installed_packages() == {"numpy==1", "pytest==2"}

    def test_a_changed_project_reinstalls_only_the_checkout(self, checkout):
        checkout.set_up("run")
        (checkout.root / "pyproject.toml").write_text("[project.scripts]")
        assert checkout.set_up("run") == ["checkout"]

    @pytest.mark.parametrize("step", ["venv", "run", "dev", "checkout"])
    def test_a_failed_set_up_resumes_where_it_stopped(self, checkout, step):
        checkout.failing = step
        with pytest.raises(SystemExit, match="see the message above"):
            checkout.set_up("dev")
        checkout.failing = None
        steps = ["venv", "run", "dev", "checkout"]
        assert checkout.set_up("dev") == steps[steps.index(step) :]

    def test_a_python_that_is_too_new_is_told_so_before_anything_is_installed(self, checkout, monkeypatch):
        monkeypatch.setattr(sys, "version_info", (3, 15, 0))
        with pytest.raises(SystemExit, match=r"Python 3\.11 to 3\.14"):
            checkout.set_up("run")
        assert checkout.steps == []

    def test_an_intel_mac_can_run_and_build_but_is_told_that_it_cannot_test(self, checkout, monkeypatch):
        monkeypatch.setattr(sys, "platform", "darwin")
        monkeypatch.setattr(tasks.platform, "machine", lambda: "x86_64")
        with pytest.raises(SystemExit, match="Intel Macs"):
            checkout.set_up("dev")
        assert checkout.set_up("build") == ["venv", "run", "build", "checkout"]

    def test_trying_the_tests_offline_leaves_run_working(self, checkout):
        checkout.set_up("run")
        checkout.failing = "dev"
        with pytest.raises(SystemExit, match="network"):
            checkout.set_up("dev")
        assert checkout.set_up("run") == []

    @pytest.mark.parametrize(
        "damage",
        [
            pytest.param(lambda c: tasks.venv_program("python").unlink(), id="python gone"),
            pytest.param(lambda c: write_script(tasks.venv_program("python"), "exit 1"), id="python fails"),
            pytest.param(lambda c: (c.packages / "numpy==1").rmdir(), id="package gone"),
            pytest.param(lambda c: c.enter(c.root.rename(c.root.with_name("moved"))), id="moved"),
        ],
    )
    def test_a_damaged_venv_is_made_again(self, checkout, damage):
        checkout.set_up("run")
        damage(checkout)
        assert checkout.set_up("run") == ["venv", "run", "checkout"]


@posix_only
class TestTasks:
    @pytest.fixture
    def start(self, checkout, tmp_path):
        """Start a task for real, from another folder, in a checkout that is already set up."""
        checkout.set_up("bench")
        shutil.copy(CHECKOUT / "tasks.py", checkout.root)
        report = 'pwd -P; printf "%s\\n" "$@"; exit 7'
        write_script(tasks.venv_program("python"), f'[ "$1" = -I ] && exit 0; {report}')
        write_script(tmp_path / "bin/xvfb-run", f'echo "$QT_QPA_PLATFORM"; {report}')

        def start(*arguments):
            script = f"import sys; sys.path.insert(0, {str(checkout.root)!r}); import tasks; "
            script += "tasks.provide = lambda missing: None; sys.exit(tasks.main(sys.argv[1:]))"
            command = [sys.executable, "-c", script, *arguments]
            environment = os.environ | {"PATH": str(tmp_path / "bin")}
            return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

        return start

    def test_run_keeps_the_folder_the_arguments_and_the_status(self, start, checkout, tmp_path):
        done = start("run", "fit", "my data.csv", "--help")
        main = str(checkout.root / "main.py")
        assert done.stdout.splitlines() == [str(tmp_path), main, "fit", "my data.csv", "--help"]
        assert (done.returncode, done.stderr) == (7, "")

    def test_pytest_starts_in_the_checkout(self, start, checkout):
        done = start("test", "-k", "a or b")
        assert done.stdout.splitlines() == [str(checkout.root), "-m", "pytest", "-k", "a or b"]
        assert done.returncode == 7

    def test_the_build_starts_in_the_checkout(self, start, checkout):
        assert checkout.set_up("build") == ["build"]
        done = start("build")
        assert done.stdout.splitlines() == [str(checkout.root), "-m", "tools.executable"]
        assert done.returncode == 7

    @linux_only
    def test_the_benchmark_paints_to_a_screen_of_fixed_size(self, start):
        lines = start("bench", "--quick").stdout.splitlines()
        assert lines[0] == "xcb"
        assert "--server-args=-screen 0 1366x768x24" in lines
        assert lines[-3:] == ["-m", "benchmarks", "--quick"]

    @pytest.mark.parametrize("mypy_status", [0, 1])
    def test_lint_runs_every_check_and_fails_if_one_does(self, start, mypy_status):
        for program, status in {"ruff": 0, "mypy": mypy_status, "lint-imports": 0}.items():
            write_script(tasks.venv_program(program), f"echo {program}; exit {status}")
        done = start("lint")
        assert done.stdout.split() == ["ruff", "ruff", "mypy", "lint-imports"]
        assert done.returncode == mypy_status


@linux_only
class TestSystemPackages:
    MISSING = (("libglib-2.0.so.0", "libglib2.0-0"), ("Xvfb", "xvfb"), ("xvfb-run", "xvfb"))

    @pytest.fixture
    def provide(self, tmp_path, monkeypatch, capfd):
        """Provide MISSING on a made-up system. Returns the commands that ran and what the user was told."""
        log = tmp_path / "log"
        log.touch()
        (tmp_path / "env").symlink_to(shutil.which("env"))
        monkeypatch.setenv("PATH", str(tmp_path))

        def provide(release, *, user=0, sudo=True, known="", apt_status=0):
            monkeypatch.setattr(tasks.platform, "freedesktop_os_release", lambda: release)
            monkeypatch.setattr(os, "geteuid", lambda: user)
            monkeypatch.setattr(os, "isatty", lambda descriptor: False)
            write_script(tmp_path / "apt-cache", f"echo {known}")
            write_script(tmp_path / "apt-get", f'echo "$DEBIAN_FRONTEND $*" >> "{log}"; exit {apt_status}')
            if sudo:
                write_script(tmp_path / "sudo", f'echo "sudo $*" >> "{log}"')
            tasks.provide(dict(self.MISSING))
            return log.read_text().splitlines(), capfd.readouterr().err

        return provide

    def test_root_updates_and_installs_without_questions(self, provide):
        (update, install), told = provide({"ID": "debian"})
        assert re.fullmatch("noninteractive .* update", update)
        assert re.fullmatch("noninteractive .* install -y .* libglib2.0-0 xvfb", install)
        assert told == "tasks.py: installing system packages: libglib2.0-0 xvfb\n"

    def test_a_user_goes_through_sudo_and_gets_renamed_libraries(self, provide):
        commands, told = provide({"ID": "linuxmint", "ID_LIKE": "ubuntu"}, user=1000, known="libglib2.0-0t64")
        assert all(command.startswith("sudo -n ") for command in commands)
        assert commands[-1].endswith(" libglib2.0-0t64 xvfb")
        assert "through sudo" in told

    @pytest.mark.parametrize("trouble", [{"user": 1000, "sudo": False}, {"apt_status": 100}])
    def test_the_command_is_named_when_it_cannot_be_run(self, provide, trouble):
        _, told = provide({"ID": "debian"}, **trouble)
        assert "apt-get install libglib2.0-0 xvfb" in told

    def test_other_systems_are_only_told_what_they_lack(self, provide):
        commands, told = provide({"ID": "fedora"})
        assert commands == []
        assert "libglib-2.0.so.0, Xvfb, xvfb-run" in told

    def test_only_what_is_absent_counts_as_missing(self, monkeypatch):
        monkeypatch.setattr(tasks, "QT_LIBRARIES", {"libc.so.6": "libc6", "libabsent.so.1": "libabsent1"})
        missing = tasks.missing_from_system({"sh": "dash", "absent-program": "absent"})
        assert missing == {"libabsent.so.1": "libabsent1", "absent-program": "absent"}


def pins_of(group):
    lines = (CHECKOUT / "requirements" / f"{group}.txt").read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("group", tasks.GROUPS)
def test_the_pins_are_exact_and_satisfy_pyproject(group):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["dependency-groups"][group]
    if group == "run":
        wanted += project["project"]["dependencies"]
    pins = [pin for name in [*tasks.GROUPS[group], group] for pin in pins_of(name)]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) for pin in pins)
    for need in map(Requirement, wanted):
        versions = [str(pin.specifier)[2:] for pin in pins if pin.name == canonicalize_name(need.name)]
        assert versions, f"{need} has no pin; run `python3 tasks.py lock`"
        assert all(version in need.specifier for version in versions), f"{need} is pinned to {versions}"


def test_an_old_python_is_told_so():
    script = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path('tasks.py')"
    done = subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("regviz needs Python 3.11 or later")


@pytest.mark.parametrize("arguments", [[], ["rnu"]])
def test_an_unknown_task_gets_the_usage(arguments, capsys):
    assert tasks.main(arguments) == 2
    usage = capsys.readouterr().err
    assert all(f"\n  {task} " in usage for task in tasks.TASKS)
