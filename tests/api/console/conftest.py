import pytest

from tests.api.console.browsing import browser, served, visiting
from tests.starter import copy_starter


@pytest.fixture(scope="module")
def chromium():
    with browser() as found:
        yield found


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with served(copy_starter(tmp_path_factory.mktemp("console"))) as found:
        yield found


@pytest.fixture
def page(chromium, site):
    with visiting(chromium, site.url) as found:
        yield found
