"""The wheel's build hook: compiles the library and the command with cargo, and packs them in.

WORDGAMES_TARGET names the Rust target of a wheel that is to be released. For Linux it is linked
with cargo-zigbuild against an old C library, so that it installs on any Linux with that processor.
"""

import json
import os
import platform
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_GLIBC = "2.17"

SYSTEMS = {
    "x86_64-unknown-linux-gnu": f"manylinux_{OLDEST_GLIBC}_x86_64",
    "aarch64-unknown-linux-gnu": f"manylinux_{OLDEST_GLIBC}_aarch64",
    "x86_64-pc-windows-gnu": "win_amd64",
}


def own_system() -> str:
    """python.org's Python for macOS is for two processors, but cargo builds only for this one."""
    system = sysconfig.get_platform()
    if not system.endswith("universal2"):
        return system
    return "macosx-11.0-arm64" if platform.machine() == "arm64" else "macosx-10.13-x86_64"


class CargoHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds the shared library to the package, and the command to the scripts."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        target = os.environ.get("WORDGAMES_TARGET")
        system = SYSTEMS[target] if target else own_system()
        made = self.build(target)
        command = next(Path(it["executable"]) for it in made if it["executable"])
        files = (Path(name) for it in made for name in it["filenames"])
        library = next(file for file in files if file.suffix in (".so", ".dylib", ".dll"))
        # An editable install runs from the sources, so the library goes beside them.
        if version == "editable":
            package = Path(self.root, "bindings", "python", "wordgames")
            (package / library.name).write_bytes(library.read_bytes())
        else:
            build_data["force_include"][str(library)] = f"wordgames/{library.name}"
        build_data["shared_scripts"][str(command)] = command.name
        build_data["tag"] = f"py3-none-{system.replace('-', '_').replace('.', '_')}"
        build_data["pure_python"] = False

    def build(self, target: str | None) -> list[dict[str, Any]]:
        """Builds the library and the command, and returns what cargo says that it made."""
        command = ["cargo", "build"]
        if target and "linux" in target:
            command = ["cargo", "zigbuild", f"--target={target}.{OLDEST_GLIBC}"]
        elif target:
            command.append(f"--target={target}")
        command += ["--profile=dist", "--locked", "--message-format=json-render-diagnostics"]
        try:
            output = subprocess.run(command, cwd=self.root, check=True, stdout=subprocess.PIPE)
        except FileNotFoundError:
            raise RuntimeError("building wordgames needs Rust: see https://rustup.rs") from None
        messages = [json.loads(line) for line in output.stdout.splitlines()]
        made = [message for message in messages if message["reason"] == "compiler-artifact"]
        return [artifact for artifact in made if artifact["target"]["name"] == "wordgames"]
