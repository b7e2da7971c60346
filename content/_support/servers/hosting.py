"""What the two servers' launchers share: the accounts, and a database that is prepared once and copied for each run."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

INSTALLED = Path(sys.prefix) / "servers"
SCOPES = ["openid", "profile", "offline_access"]
REDIRECT_URIS = ["https://app.example.com/callback", "com.example.app:/callback", "http://127.0.0.1:8400/callback"]
BACKEND_SECRET = "practice-secret"


def make_private_key() -> str:
    return subprocess.run(["openssl", "genrsa", "2048"], check=True, capture_output=True, text=True).stdout


def prepared(launcher: Path, prepare: Callable[[Path], None]) -> Path:
    """Returns the folder that `prepare` has filled. Its name changes with the code that fills it."""
    sources = [launcher, Path(__file__), launcher.with_name("requirements.txt")]
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    folder = INSTALLED / f"{launcher.stem}-{digest[:12]}"
    if not folder.exists():
        INSTALLED.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=INSTALLED) as staging:
            draft = Path(staging) / "draft"
            draft.mkdir()
            prepare(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another launcher finished first.
                    raise
    return folder


def launch(launcher: str, prepare: Callable[[Path], None], serve: Callable[[Path, int, str], None]) -> None:
    """Calls `serve` with a copy of the prepared folder, the port and the public address. `--prepare` stops before that."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that the temporary folders are removed.
    original = prepared(Path(launcher), prepare)
    if sys.argv[1:] == ["--prepare"]:
        return
    port = int(os.environ["PORT"])
    with TemporaryDirectory() as state:
        shutil.copytree(original, state, dirs_exist_ok=True)
        serve(Path(state), port, os.environ.get("PUBLIC_URL", f"http://127.0.0.1:{port}"))
