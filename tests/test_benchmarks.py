"""The benchmarks are too slow for CI, so this catches the renaming that would leave one
unable to start.
"""

import ast
from pathlib import Path
from pkgutil import resolve_name

import pytest

SOURCES = sorted((Path(__file__).parent.parent / "benchmarks").rglob("*.py"))


@pytest.mark.parametrize(
    "file", SOURCES, ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_all_that_a_benchmark_imports_is_there(file):
    for node in ast.walk(ast.parse(file.read_text())):
        # Their own modules start servers and databases when they are imported.
        if isinstance(node, ast.ImportFrom) and not node.module.startswith(
            "benchmarks"
        ):
            for each in node.names:
                assert resolve_name(f"{node.module}.{each.name}") is not None
