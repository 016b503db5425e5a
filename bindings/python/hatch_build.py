"""The wheel's build hook: compiles the library and the command with cargo, and packs them in."""

import json
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CargoHook(BuildHookInterface):  # type: ignore[type-arg]
    """Adds the shared library to the package, and the command to the scripts."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        command = self.build("--bin", "wordgames")
        # Built again on its own, since cargo skips LTO for a library that is also an rlib.
        library = self.build("--lib", "--crate-type", "cdylib")
        # An editable install runs from the sources, so the library goes beside them.
        if version == "editable":
            package = Path(self.root, "bindings", "python", "wordgames")
            (package / library.name).write_bytes(library.read_bytes())
        else:
            build_data["force_include"][str(library)] = f"wordgames/{library.name}"
        build_data["shared_scripts"][str(command)] = command.name
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False

    def build(self, *target: str) -> Path:
        """Builds one target, and returns the file that cargo says it made."""
        command = ["cargo", "rustc", "--release", "--locked", *target]
        command.append("--message-format=json-render-diagnostics")
        try:
            output = subprocess.run(command, cwd=self.root, check=True, stdout=subprocess.PIPE)
        except FileNotFoundError:
            raise RuntimeError("building wordgames needs Rust: see https://rustup.rs") from None
        messages = [json.loads(line) for line in output.stdout.splitlines()]
        last = [message for message in messages if message["reason"] == "compiler-artifact"][-1]
        return Path(last["executable"] or last["filenames"][0])
