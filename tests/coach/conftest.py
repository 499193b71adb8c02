from tests.bots.conftest import rare_collections  # noqa: F401
