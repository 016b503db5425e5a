"""Wine, with the archive and the wheel that `make dist-windows` made."""

import os
import shutil
import subprocess

import pytest

import wordgames
from support import ROOT, run, tool

RELEASED = ROOT / "dist" / f"wordgames-{wordgames.__version__}"

# Wine 8 lacks the system library from which Rust takes its entropy.
PROCESS_PRNG = """
int SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long size) {
    return SystemFunction036(bytes, size);
}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def wine(tmp_path_factory):
    # Outside the checkout, since it has a link to / that cargo would follow.
    home = tmp_path_factory.mktemp("wine")
    os.environ.update(
        WINEPREFIX=str(home), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=", LANG="C.UTF-8"
    )
    # Its services outlive each program, and would hold on to a test's pipes if that started them.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([tool("wineserver"), "--persistent"], check=False, **quiet)
    subprocess.run([tool("wineboot"), "--init"], check=True, **quiet)
    entropy = home / "drive_c/windows/system32/bcryptprimitives.dll"
    if not entropy.exists():
        compiler = tool("x86_64-w64-mingw32-gcc")
        run(compiler, "-shared", "-o", entropy, "-xc", "-", "-ladvapi32", stdin=PROCESS_PRNG)
    yield
    subprocess.run(["wineserver", "--kill"], check=False, **quiet)


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """The folder that the archive unpacks to."""
    folder = tmp_path_factory.mktemp("archive")
    shutil.unpack_archive(f"{RELEASED}-windows-x86_64.zip", folder)
    return next(folder.iterdir())


@pytest.fixture
def command(archive):
    return ["wine", archive / "bin/wordgames.exe"]


@pytest.fixture
def compiled(archive):
    """Compiles a C file of the checkout against the archive, and gives the command that runs it."""

    def compiled(source):
        flags = [
            "-std=c99",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-static-libgcc",
            f"-I{archive}/include",
        ]
        libraries = [f"-L{archive}/lib", "-lwordgames", "-Wl,-Bstatic", "-lpthread"]
        program = archive / "bin/program.exe"
        run(tool("x86_64-w64-mingw32-gcc"), *flags, ROOT / source, "-o", program, *libraries)
        return ["wine", program]

    return compiled


@pytest.fixture
def python(monkeypatch, tmp_path):
    """The folder of programs of a new environment, in which pip has installed the wheel."""
    # The oldest that we support. Wine 8 cannot run the pip of 3.12.
    folder = ROOT / "build/windows/python3.10"
    if not folder.exists():
        monkeypatch.setenv("CONDA_OVERRIDE_WIN", "10")
        source = ["--channel", "conda-forge", "--platform", "win-64", "python=3.10"]
        run(tool("micromamba"), "create", "--quiet", "--yes", "--prefix", folder, *source)
        # Run on Linux, micromamba makes this beside Lib, which to Windows has the same name.
        shutil.rmtree(folder / "lib")
    monkeypatch.delenv("PYTHONPATH")
    monkeypatch.delenv("WORDGAMES_LIBRARY")
    run("wine", folder / "python.exe", "-m", "venv", "env")
    programs = tmp_path / "env/Scripts"
    wheel = f"Z:{RELEASED}-py3-none-win_amd64.whl"
    run("wine", programs / "python.exe", "-m", "pip", "install", "--no-index", wheel)
    return programs
