"""Puts the uv program at the path given, from its package on PyPI."""

import json
import platform
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

LISTING = "https://pypi.org/pypi/uv/json"


def download_with_pip(folder: Path) -> None:
    """pip knows this machine's mirrors, proxies and certificates."""
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--dest", str(folder)]
    subprocess.run(
        [sys.executable, "-m", "pip", "download", *options, "uv"], check=True
    )


def download_directly(folder: Path) -> None:
    """Debian and Ubuntu ship Python without pip."""
    with urlopen(LISTING, timeout=60) as reply:
        files = json.load(reply)["urls"]
    wheel = next(
        file
        for file in files
        if "musllinux" in file["filename"] and platform.machine() in file["filename"]
    )
    with (
        # A mirror may give the address relative to its listing.
        urlopen(urljoin(LISTING, wheel["url"]), timeout=60) as reply,
        (folder / "uv.whl").open("wb") as copy,
    ):
        shutil.copyfileobj(reply, copy)


def main(target: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (download_with_pip if find_spec("pip") else download_directly)(folder)
        with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
            program = wheel.read(
                next(name for name in wheel.namelist() if name.endswith("/scripts/uv"))
            )
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(program)
    target.chmod(0o755)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
