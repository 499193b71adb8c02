import gc
import os

import pytest
from hypothesis import settings

from president_gui.text import language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the collector would keep going over every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    language.use(language.ENGLISH)


@pytest.fixture
def pseudo_language():
    from tools import catalogue

    language.use(catalogue.pseudo_language())
