"""Every `say` in the source fits a sentence, since a misfit fails only when read."""

import ast
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]
APPS = ("boardtime", "games", "inspections", "league", "tournaments")


@pytest.fixture(scope="module")
def sentences():
    """Each kind with its text, once for each time that it is defined."""
    found = []
    for file in ROOT.glob("*/sentences/*.toml"):
        for topic, table in tomllib.loads(file.read_text("utf-8")).items():
            found += [(f"{topic}.{key}", text) for key, text in table.items()]
    return found


@pytest.fixture(scope="module")
def calls():
    """Each call's place, and its syntax tree."""
    found = []
    for file in (file for app in APPS for file in (ROOT / app).rglob("*.py")):
        source = file.read_text("utf-8")
        if "say(" not in source:
            continue
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "say":
                found.append((f"{file.relative_to(ROOT)}:{node.lineno}", node))
    return found


def kinds_of(call):
    """The kind is a plain string, or a choice between plain strings."""
    kind = call.args[0]
    choices = [kind.body, kind.orelse] if isinstance(kind, ast.IfExp) else [kind]
    return [getattr(choice, "value", None) for choice in choices]


def test_each_call_names_a_sentence_and_gives_exactly_its_values(sentences, calls):
    wanted = {
        kind: {name for _, name, _, _ in Formatter().parse(text) if name}
        for kind, text in sentences
    }
    misfits = [
        place
        for place, call in calls
        for kind in kinds_of(call)
        if wanted.get(kind) != {keyword.arg for keyword in call.keywords}
    ]
    assert misfits == []


def test_no_sentence_is_defined_twice(sentences):
    counts = Counter(kind for kind, _ in sentences)
    assert [kind for kind, count in counts.items() if count > 1] == []


def test_no_sentence_is_unused(sentences, calls):
    used = {kind for _, call in calls for kind in kinds_of(call)}
    assert [kind for kind, _ in sentences if kind not in used] == []
