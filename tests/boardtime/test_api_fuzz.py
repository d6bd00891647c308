"""Schemathesis makes requests from the OpenAPI file.

Ids are real, so that they reach the services.
"""

import json
import os
import re
from pathlib import Path

import pytest
import schemathesis
import yaml
from django.db import transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.scene import LISTS, Scene

# PostgreSQL is the stricter about lengths, ranges and characters.
pytestmark = [pytest.mark.slow, pytest.mark.once_on_postgresql]

# Raise it for a longer search.
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
PHASES = [Phase.generate]


@pytest.fixture(scope="module")
def schema():
    text = (Path(__file__).parents[2] / "docs/openapi.yaml").read_text()
    return schemathesis.openapi.from_dict(yaml.load(text, yaml.CSafeLoader))


@pytest.mark.parametrize("name", LISTS)
def test_no_request_is_a_server_error(club, schema, name):
    scene = Scene(club, LISTS[name])
    for route, call in LISTS[name].ROUTES.items():
        method, _, pattern = route.partition(" ")
        if pattern.startswith("api/v1/"):
            caller = scene.callers[
                "commissioner" if "commissioner" in call.allowed else min(call.allowed)
            ]
            operation = schema["/" + re.sub(r"<(\w+)>", r"{\1}", pattern)][method]
            good = call.body(scene) if callable(call.body) else call.body
            fuzz(
                operation,
                caller.api.client,
                scene.address(pattern, call),
                {} if call.multipart else good,
            )


def fuzz(operation, client, address, good):
    @settings(
        max_examples=EXAMPLES, phases=PHASES, suppress_health_check=list(HealthCheck)
    )
    @given(
        st.one_of(
            operation.as_strategy(generation_mode=mode) for mode in GenerationMode
        ),
        st.data(),
    )
    def attempt(case, data):
        body = (
            case.body
            if isinstance(case.body, dict | list | str | int | float)
            else None
        )
        if isinstance(body, dict) and good:
            # Mostly good, or nearly every request would stop at an id that does not
            # exist.
            body = good | {
                key: body[key]
                for key in body
                if key not in good or data.draw(st.integers(0, 3)) == 3
            }
        with transaction.atomic():
            reply = client.generic(
                case.method,
                address,
                json.dumps(body, default=str) if body is not None else "",
                "application/json",
                query_params={
                    key: str(value).encode(errors="replace")
                    for key, value in (case.query or {}).items()
                },
            )
            transaction.set_rollback(True)
        assert reply.status_code < 500

    attempt()
