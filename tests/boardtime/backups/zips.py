"""Looks inside backups, and makes altered ones."""

import hashlib
import json
from zipfile import ZipFile

from boardtime.ops.backups.archive import MANIFEST, table_file


def table(file, name):
    with ZipFile(file) as archive:
        return archive.read(table_file(name)).decode()


def altered(file, change, reseal=False):
    """A copy after `change(files, manifest)`.

    With `reseal`, its checksums are right again.
    """
    with ZipFile(file) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(files.pop(MANIFEST))
    change(files, manifest)
    if reseal:
        manifest["checksums"] = {
            name: hashlib.sha256(data).hexdigest() for name, data in files.items()
        }
    copy = file.with_name("altered.zip")
    with ZipFile(copy, "w") as archive:
        for name, data in (files | {MANIFEST: json.dumps(manifest)}).items():
            archive.writestr(name, data)
    return copy
