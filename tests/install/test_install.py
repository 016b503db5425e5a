"""Installs the project in each way that users do, and uses it with its sources gone.

`make test-install` runs this. The builds share a target folder, so dependencies compile once.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHARED_TARGET = ROOT / "target" / "installs"
MEGABYTE = 1_000_000
VERSION = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.MULTILINE)[1]


def run(*command, **options):
    done = subprocess.run(
        [str(part) for part in command], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def apart_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARGO_TARGET_DIR", str(SHARED_TARGET))
    for name in ("PYTHONPATH", "WORDGAMES_LIBRARY", "MAKEFLAGS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def clone(tmp_path):
    """A fresh clone of the last commit."""
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def unoptimised(tmp_path, monkeypatch):
    """For tests of what a package holds, which need not wait for our own crate to be optimised."""
    settings = tmp_path / ".cargo" / "config.toml"
    settings.parent.mkdir()
    settings.write_text("[profile.dist.package.wordgames]\nopt-level = 0\n")
    # Cargo finds the settings from any folder below them, and a wheel is built in a temporary one.
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return settings


def assert_makes_a_pdf(command):
    run(command, "search", "--theme", "space", "--pick", 10, "-o", "sheet.pdf")
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF-")


def files(folder):
    return sorted(str(it.relative_to(folder)) for it in folder.rglob("*") if not it.is_dir())


def test_make_install_serves_pkg_config_and_cmake(clone, tmp_path, monkeypatch):
    prefix, stage = tmp_path / "prefix", tmp_path / "stage"
    run("make", "-C", clone, "install", f"PREFIX={prefix}")
    run("make", "-C", clone, "install", "PREFIX=/usr", f"DESTDIR={stage}")
    assert files(stage / "usr") == files(prefix) and "share/zsh/site-functions/_wordgames" in files(
        prefix
    )
    run("make", "-C", clone, "uninstall", "PREFIX=/usr", f"DESTDIR={stage}")
    assert files(stage) == []
    for name in ("behaviour.c", "misuse.c", "threads.c", "check.h"):
        shutil.copy(clone / "tests/c" / name, name)
    shutil.rmtree(clone)

    assert_makes_a_pdf(prefix / "bin/wordgames")
    assert (prefix / "lib/libwordgames.so").stat().st_size < 19 * MEGABYTE
    monkeypatch.setenv("PKG_CONFIG_PATH", str(prefix / "lib/pkgconfig"))
    run("sh", "-c", "cc behaviour.c -o shared $(pkg-config --cflags --libs wordgames)")
    run(
        "sh",
        "-c",
        "cc behaviour.c -o static -static $(pkg-config --static --cflags --libs wordgames)",
    )
    assert "[libwordgames.so.1]" in run("readelf", "-d", "shared")
    run("./shared", env={"LD_LIBRARY_PATH": str(prefix / "lib")})
    run("./static")
    # The optimiser can make Valgrind see errors that the library of `make test` does not have.
    for name in ("behaviour", "misuse", "threads"):
        run("sh", "-c", f"cc {name}.c -pthread $(pkg-config --cflags --libs wordgames)")
        checked = "valgrind --quiet --error-exitcode=99 --leak-check=full --num-callers=40"
        checked += f" --suppressions={ROOT}/tests/c/valgrind.supp ./a.out"
        run(*checked.split(), env={**os.environ, "LD_LIBRARY_PATH": str(prefix / "lib")})

    assert_cmake_finds(prefix)


def assert_cmake_finds(prefix):
    project = "cmake_minimum_required(VERSION 3.13)\nproject(user C)\n"
    project += "find_package(wordgames 1.0 REQUIRED)\n"
    for name in ("wordgames", "static"):
        project += f"add_executable(with_{name} behaviour.c)\n"
        project += f"target_link_libraries(with_{name} wordgames::{name})\n"
    Path("CMakeLists.txt").write_text(project)
    run("cmake", "-B", "made", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", "made")
    run("made/with_wordgames")
    run("made/with_static")


def test_the_released_archive_serves_c_programs_wherever_it_is_unpacked(monkeypatch):
    (archive,) = ROOT.glob(f"dist/wordgames-{VERSION}-linux-{platform.machine()}.tar.gz")
    run("tar", "xf", archive)
    (folder,) = Path.cwd().glob("wordgames-*")
    for name in ("behaviour.c", "check.h"):
        shutil.copy(ROOT / "tests/c" / name, name)
    assert_makes_a_pdf(folder / "bin/wordgames")

    shutil.copy(ROOT / "examples/c/crossword.c", folder / "main.c")
    shutil.copy(ROOT / "examples/c/arguments.h", folder)
    line = re.search(r"^cc .*", (folder / "README.md").read_text(), re.MULTILINE)[0]
    run("sh", "-c", line, cwd=folder)
    run(folder / "a.out", ROOT / "examples/plants.csv", "crossword.pdf", input="")
    assert Path("crossword.pdf").read_bytes().startswith(b"%PDF-")
    assert "[libwordgames.so.1]" in run("readelf", "-d", folder / "a.out")

    monkeypatch.setenv("PKG_CONFIG_PATH", str(folder / "lib/pkgconfig"))
    run("sh", "-c", "cc behaviour.c $(pkg-config --define-prefix --cflags --libs wordgames)")
    assert_cmake_finds(folder)


def test_the_small_library_stays_small(clone):
    options = "--locked --profile dist --lib --no-default-features --crate-type cdylib"
    run("cargo", "rustc", *options.split(), cwd=clone)
    assert (SHARED_TARGET / "dist/libwordgames.so").stat().st_size < 8.5 * MEGABYTE


@pytest.mark.parametrize("way", ["package", "git"])
def test_cargo_installs_the_command(way, clone, unoptimised):
    source = ["--git", clone.as_uri()]
    if way == "package":
        run("cargo", "package", "--locked", "--no-verify", cwd=clone)
        shutil.unpack_archive(
            max(SHARED_TARGET.glob("package/wordgames-*.crate")), "crate", "gztar"
        )
        source = ["--path", next(Path("crate").iterdir())]
    options = ["--locked", "--profile=dist", "--config", unoptimised]
    run("cargo", "install", *options, "--root", "home", *source)
    shutil.rmtree(clone)
    assert_makes_a_pdf("home/bin/wordgames")


def assert_pip_installs(requirement, **environment):
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/python", "-m", "pip", "install", requirement, env={**os.environ, **environment})
    assert_makes_a_pdf("env/bin/wordgames")
    script = "import wordgames as w\n"
    script += "print(w.generate(['cat']).render('pdf')[:4], w._native.library._name)"
    assert run("env/bin/python", "-c", script).startswith(f"b'%PDF' {os.getcwd()}/env/")


def test_the_released_wheel_needs_no_rust():
    (wheel,) = ROOT.glob(f"dist/wordgames-{VERSION}-py3-none-manylinux_2_17_*.whl")
    assert_pip_installs(wheel, PATH="", PIP_NO_INDEX="1")


def test_pip_builds_the_released_sdist(unoptimised):
    assert_pip_installs(ROOT / f"dist/wordgames-{VERSION}.tar.gz")


def test_pip_builds_a_git_repository(unoptimised):
    assert_pip_installs(f"git+{ROOT.as_uri()}")
