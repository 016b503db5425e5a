"""Wine, with the programs that `make test-windows` built for Windows."""

import os
import subprocess
from pathlib import Path

import pytest

from support import ROOT, run, tool

BUILT = Path(os.environ["WORDGAMES_WINDOWS"])
HOME = ROOT / "build/windows"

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
def wine():
    os.environ.update(
        WINEPREFIX=str(HOME / "wine"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml=",
        WINEPATH=f"Z:{BUILT}",
        LANG="C.UTF-8",
    )
    # Its services outlive each program, and would hold on to a test's pipes if that started them.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (HOME / "wine").mkdir(parents=True, exist_ok=True)
    subprocess.run([tool("wineserver"), "--persistent"], check=False, **quiet)
    subprocess.run([tool("wineboot"), "--init"], check=True, **quiet)
    entropy = HOME / "wine/drive_c/windows/system32/bcryptprimitives.dll"
    if not entropy.exists():
        compiler = tool("x86_64-w64-mingw32-gcc")
        run(compiler, "-shared", "-o", entropy, "-xc", "-", "-ladvapi32", stdin=PROCESS_PRNG)
    yield
    subprocess.run(["wineserver", "--kill"], check=False, **quiet)


@pytest.fixture
def command():
    return ["wine", BUILT / "wordgames.exe"]


@pytest.fixture
def compiled():
    """Compiles a C file of the checkout, and gives the command that runs it."""

    def compiled(source):
        flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-static-libgcc", f"-I{ROOT}/include"]
        libraries = [BUILT / "libwordgames.dll.a", "-Wl,-Bstatic", "-lpthread"]
        run(tool("x86_64-w64-mingw32-gcc"), *flags, ROOT / source, "-o", "program.exe", *libraries)
        return ["wine", "program.exe"]

    return compiled


@pytest.fixture
def python(monkeypatch):
    folder = HOME / "python"
    if not folder.exists():
        monkeypatch.setenv("CONDA_OVERRIDE_WIN", "10")
        source = ["--channel", "conda-forge", "--platform", "win-64", "python=3.12"]
        run(tool("micromamba"), "create", "--quiet", "--yes", "--prefix", folder, *source)
    monkeypatch.setenv("PYTHONPATH", f"Z:{ROOT}/bindings/python")
    monkeypatch.setenv("WORDGAMES_LIBRARY", f"Z:{BUILT}/wordgames.dll")
    return ["wine", folder / "python.exe"]
