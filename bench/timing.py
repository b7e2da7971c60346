"""Times whole commands by the wall clock."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import corpus

DOCGEN = str(Path(os.environ.get("DOCGEN", ".build/release/docgen")).resolve())


def measure(command: list[str], folder: Path, may_fail: bool = False) -> tuple[float, float]:
    """The seconds and the peak megabytes of one run. If its examples may fail, the exit code may be 1."""
    start = time.perf_counter()
    errors = subprocess.DEVNULL if may_fail else None
    child = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in (0, int(may_fail)):
        sys.exit(f"{' '.join(command)} failed in {folder}")
    return seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def medians(command: list[str], site: Path, cold: bool = True, runs: int = 5) -> tuple[float, float]:
    """The medians of several builds."""
    results = []
    for _ in range(runs):
        if cold:
            for made in ("public", ".docgen"):
                shutil.rmtree(site / made, ignore_errors=True)
        results.append(measure(command, site))
    return statistics.median(seconds for seconds, _ in results), statistics.median(size for _, size in results)


def build(site: Path, *flags: str, cold: bool = True, runs: int = 5) -> tuple[float, float]:
    return medians([DOCGEN, "build", *flags], site, cold, runs)


def row(work: str, seconds: float, note: str = "") -> None:
    shown = f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.0f} ms"
    print(f"| {work} | {shown} | {note} |", flush=True)


def one_by_one(programs: list[str], folder: Path, flags: str = "") -> float:
    """The seconds that `swift FILE` takes for each in turn, pass or fail. They get no network and can write nowhere."""
    for number, program in enumerate(programs):
        corpus.write(folder / f"alone/{number}.swift", program)
    sandbox = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--unshare-net", "--unshare-pid", "--die-with-parent"]
    scratch = ["--bind", str(folder), str(folder), "--setenv", "TMPDIR", str(folder)]
    swift = f"SWIFT_BACKTRACE=enable=no swift -module-cache-path '{folder}/modules'"
    shell = [*(sandbox + scratch if sys.platform == "linux" else []), "sh", "-c"]
    measure([*shell, f"{swift} -e 'import Foundation'"], folder)
    seconds, _ = measure([*shell, f'for file in alone/*; do {swift} {flags} "$file" 2>&1; done; true'], folder)
    shutil.rmtree(folder / "alone")
    return seconds
