from contextlib import ExitStack

import pytest

from tests.support.club import Club
from tests.support.installation import Installation


@pytest.fixture
def data(settings, tmp_path, transactional_db):
    """A data folder. Writes are committed, since a backup opens its own snapshot."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    (settings.DATA_DIR / "secret_key").write_text(settings.SECRET_KEY)
    return settings.DATA_DIR


@pytest.fixture
def club(data):
    return Club()


@pytest.fixture
def install(tmp_path_factory):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            Installation(tmp_path_factory.mktemp("installation"))
        )
