"""Fails if a Swift file imports a module of this package that its target does not depend on.

SwiftPM accepts such an import whenever the module happens to be built already. Its own check for this,
--explicit-target-dependency-import-check, skips every target that uses a build plugin.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

IMPORT = re.compile(r"\bimport\s+(?:(?:class|enum|func|let|protocol|struct|typealias|var)\s+)?`?(\w+)")


def undeclared_imports() -> Iterator[str]:
    # With a folder of its own, SwiftPM does not wait for a build that is running.
    describe = ["swift", "package", "--scratch-path", ".build/lint", "describe", "--type", "json"]
    targets = json.loads(subprocess.check_output(describe))["targets"]
    modules = {target["name"] for target in targets}
    for target in targets:
        forbidden = modules - {target["name"], *target.get("target_dependencies", [])}
        for source in target["sources"]:
            file = Path(target["path"], source)
            for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), start=1):
                for module in sorted(forbidden.intersection(IMPORT.findall(line))):
                    yield f"{file}:{number}: error: in Package.swift, {target['name']} does not use {module}"


if __name__ == "__main__":
    sys.exit("\n".join(undeclared_imports()) or 0)
