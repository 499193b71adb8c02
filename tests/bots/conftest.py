import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def rare_collections():
    """These tests fill large caches, which the garbage collector would otherwise walk again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, 10, 10)
    yield
    gc.set_threshold(*usual)
    gc.collect()
    gc.freeze()
