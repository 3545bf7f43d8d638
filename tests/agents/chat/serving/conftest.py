import pytest

from tests.starter import copy_starter, serving


@pytest.fixture(scope="package")
def desk(tmp_path_factory):
    """A starter of its own, since these tests add to the records. Each takes customers that no other does."""
    with serving(copy_starter(tmp_path_factory.mktemp("desk"))) as service:
        yield service
