"""Every `say` in the source fits a sentence. A misfit would fail only when read."""

import ast
import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]
APPS = ("boardtime", "games", "inspections", "league", "tournaments")


def defined():
    for file in ROOT.glob("*/sentences/*.toml"):
        for topic, table in tomllib.loads(file.read_text("utf-8")).items():
            for key, text in table.items():
                yield f"{topic}.{key}", text


def values_in(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


VALUES = {kind: values_in(text) for kind, text in defined()}
TOPICS = {kind.partition(".")[0] for kind in VALUES}


class Module:
    """Its calls of `say`, and the kinds that it spells out."""

    def __init__(self, file):
        self.name = str(file.relative_to(ROOT))
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        calls = [
            node
            for node in nodes
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say"
        ]
        self.plain = [call for call in calls if isinstance(call.args[0], ast.Constant)]
        # These take their kind from a variable, a table or an f-string.
        self.chosen = [call for call in calls if call not in self.plain]
        given = {call.args[0] for call in self.plain}
        self.choices = {
            kind for node in nodes if node not in given for kind in kinds_in(node)
        }


def kinds_in(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        found = re.fullmatch(r"(\w+)\.\w*[a-z]", node.value)
        return [node.value] if found and found[1] in TOPICS else []
    if isinstance(node, ast.JoinedStr):
        pattern = "".join(
            re.escape(part.value) if isinstance(part, ast.Constant) else r"\w+"
            for part in node.values
        )
        if pattern.partition(r"\.")[0] in TOPICS:
            return [kind for kind in VALUES if re.fullmatch(pattern, kind)]
    return []


def given_to(call):
    return {keyword.arg for keyword in call.keywords}


@pytest.fixture(scope="module")
def modules():
    files = [file for app in APPS for file in (ROOT / app).rglob("*.py")]
    return [Module(file) for file in files if b"rules.phrases" in file.read_bytes()]


def test_a_call_names_a_sentence_and_gives_exactly_its_values(modules):
    misfits = [
        (module.name, call.args[0].value)
        for module in modules
        for call in module.plain
        if VALUES.get(call.args[0].value) != given_to(call)
    ]
    assert misfits == []


def test_a_call_that_chooses_its_sentence_gives_all_that_one_needs(modules):
    misfits = []
    for module in modules:
        if not module.chosen:
            continue
        if not module.choices:
            misfits.append((module.name, "names no sentence"))
        offered = [given_to(call) for call in module.chosen]
        for kind in module.choices:
            if kind not in VALUES or not any(VALUES[kind] <= each for each in offered):
                misfits.append((module.name, kind))
    assert misfits == []


def test_no_sentence_is_defined_twice():
    counts = Counter(kind for kind, _ in defined())
    assert [kind for kind, count in counts.items() if count > 1] == []


def test_no_sentence_is_unused(modules):
    used = set()
    for module in modules:
        used |= {call.args[0].value for call in module.plain} | module.choices
    assert VALUES.keys() - used == set()
