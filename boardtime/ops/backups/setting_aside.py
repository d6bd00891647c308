"""Moves what a restore replaces out of its way. Nothing is deleted."""

import tempfile
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from boardtime.ops.backups.kept import STAMP


class SetAside:
    def __init__(self, undo: ExitStack) -> None:
        self.undo = undo
        self.used = False

    @cached_property
    def folder(self) -> Path:
        folder = Path(
            tempfile.mkdtemp(
                prefix=f"set-aside-{timezone.now():{STAMP}}-", dir=settings.DATA_DIR
            )
        )
        self.undo.callback(folder.rmdir)
        self.used = True
        return folder

    def move(self, file: Path) -> None:
        if file.exists():
            moved = file.rename(self.folder / file.name)
            self.undo.callback(moved.replace, file)
