"""A library on real SQLite and Chroma, beside an empty policies folder."""

import pytest

from datamgr.documents.library import Library
from datamgr.sql.database import open_database

HOME = """\
# Household conditions

## D Theft

### D.7 Simple theft

Simple theft is theft without force, such as pickpocketing.

#### D.7.1 What we pay

We pay up to **CHF 2,000** for belongings taken away from home.

#### D.7.2 Exclusions

We do not pay for cash or *jewellery* that is lost by simple theft.

### D.8 Burglary

#### D.8.1 Cash

Cash taken by someone who forces a door or window is insured up to CHF 5,000.

#### D.8.2 Exclusions

We do not pay when the home was left unlocked.

## E Water

Damage from burst pipes and leaking aquariums is insured.
"""

HEALTH = """\
# Family health

## 4 Waiting periods

4.1 Cataract surgery is covered after 24 months.

4.2 Childbirth is covered after 36 months.
"""


@pytest.fixture
def root(tmp_path):
    return tmp_path / "policies"


@pytest.fixture
def write(root):
    def write(name, content):
        file = root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write


@pytest.fixture
def database(tmp_path):
    database = open_database(tmp_path / "state")
    yield database
    database.dispose()


@pytest.fixture
def open_library(database, tmp_path):
    opened = []

    def open_library(**settings):
        opened.append(Library(database, tmp_path / "state", **settings))
        return opened[-1]

    yield open_library
    for library in opened:
        library.close()


@pytest.fixture
def library(open_library):
    return open_library()


@pytest.fixture(scope="session")
def stocked(tmp_path_factory):
    """Two wordings, for tests that change nothing."""
    folder = tmp_path_factory.mktemp("stocked")
    for name, text in {"home/conditions.md": HOME, "health/wording.md": HEALTH}.items():
        (folder / "policies" / name).parent.mkdir(parents=True)
        (folder / "policies" / name).write_text(text)
    library = Library(open_database(folder / "state"), folder / "state")
    assert library.ingest([folder / "policies"], root=folder / "policies").warnings == ()
    yield library
    library.close()
