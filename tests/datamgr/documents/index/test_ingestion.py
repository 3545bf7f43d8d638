"""Ingestion is incremental, and a bad file costs nothing that was stored."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from datamgr.documents.parsing.files import MOST_BYTES
from datamgr.documents.values import DocumentInfo
from tests.datamgr.documents.pdfs import lines, pdf, scan

BICYCLES = "## 1 Cover\n\nBicycles are insured."
PIANOS = "## 1 Cover\n\nPianos are insured."
GOOD_PDF = pdf([lines("Bicycles are insured.")])


def statuses(report):
    return {document.document: document.status for document in report.documents}


def test_a_file_is_named_by_its_place(library, root, write, tmp_path):
    write("home/2026/conditions.v2.md", "# Home\n\nFire is insured.")
    write("general.txt", "Complaints are answered.")
    (tmp_path / "pets.md").write_text("Dogs are insured.")
    library.ingest([root, tmp_path / "pets.md"], root=root)
    library.ingest([tmp_path / "pets.md"], root=root, product="pet")
    assert library.documents() == [
        DocumentInfo("general", "general", "general", None, 1),
        DocumentInfo("home/2026/conditions.v2", "Home", "home", None, 1),
        DocumentInfo("pet/pets", "pets", "pet", None, 1),
        DocumentInfo("pets", "pets", "pets", None, 1),
    ]


def test_old_text_is_never_found_after_a_replacement_or_a_removal(library, root, write):
    file = write("terms.md", BICYCLES)
    assert statuses(library.ingest([root], root=root)) == {"terms": "added"}
    assert statuses(library.ingest([root], root=root)) == {"terms": "unchanged"}
    write("terms.md", PIANOS)
    assert statuses(library.ingest([root], root=root)) == {"terms": "replaced"}
    assert [hit.text for hit in library.search("Are bicycles or pianos insured?")] == ["Pianos are insured."]
    file.unlink()
    assert statuses(library.ingest([root], root=root)) == {"terms": "removed"}
    assert library.search("pianos") == []
    assert library.clause("terms#1") is None


def test_only_an_ingest_of_the_root_removes_and_only_its_own_documents(library, root, write, tmp_path):
    (tmp_path / "outside.md").write_text(PIANOS)
    gone, kept = write("home/a.md", BICYCLES), write("home/b.md", BICYCLES)
    library.ingest([root, tmp_path / "outside.md"], root=root)
    gone.unlink()
    assert statuses(library.ingest([kept.parent], root=root)) == {"home/b": "unchanged"}
    assert statuses(library.ingest([root], root=root)) == {"home/b": "unchanged", "home/a": "removed"}
    assert [document.name for document in library.documents()] == ["home/b", "outside"]


def test_an_absent_root_is_an_empty_one(library, root):
    report = library.ingest([root], root=root)
    assert (report.documents, report.warnings) == ((), ())


def test_a_product_that_was_given_is_kept(library, root, write):
    library.ingest([write("home/terms.md", BICYCLES)], root=root, product="flat")
    assert statuses(library.ingest([root], root=root)) == {"home/terms": "unchanged"}
    assert library.search("bicycles", product="flat")


def test_bad_files_are_refused_by_name_and_cause_and_the_rest_go_in(library, root, write):
    causes = {
        write("locked.pdf", pdf([lines("Secret.")], encrypt="password")): "encrypted",
        write("torn.pdf", GOOD_PDF[:300]): "damaged",
        write("prose.pdf", "Not a PDF at all."): "not a PDF",
        write("scanned.pdf", pdf([scan])): "OCR",
        write("blank.pdf", pdf([])): "empty",
        write("nothing.md", ""): "empty",
        write("spaces.txt", " \n\n"): "empty",
        write("latin.txt", "Fire\nDégâts".encode("latin-1")): "line 2 is not UTF-8",
        write("huge.txt", "x"): "the limit is 50 MB",
        write("sheet.xlsx", "x"): "only these formats",
        root / "missing.md": "no such file",
    }
    with (root / "huge.txt").open("r+b") as huge:
        huge.truncate(MOST_BYTES + 1)
    *refused, good = library.ingest([*causes, write("good.md", PIANOS)], root=root).documents
    for document, (file, cause) in zip(refused, causes.items(), strict=True):
        assert document.status == "refused"
        assert document.message.startswith(f"{file}: ")
        assert cause in document.message
    assert good.status == "added"
    assert [document.name for document in library.documents()] == ["good"]


def test_a_failed_replacement_leaves_the_old_version(library, root, write):
    library.ingest([write("terms.pdf", GOOD_PDF)], root=root)
    write("terms.pdf", GOOD_PDF[:300])
    assert statuses(library.ingest([root], root=root)) == {"terms": "refused"}
    assert library.search("bicycles")[0].page == 1


@pytest.mark.embedded
def test_a_write_that_fails_half_way_leaves_the_old_version(library, database, root, write):
    library.ingest([write("terms.md", BICYCLES)], root=root)
    with database.begin() as connection:
        connection.execute(text("CREATE TRIGGER jam BEFORE INSERT ON document_keyword BEGIN SELECT jammed(); END"))
    with pytest.raises(DatabaseError):
        library.ingest([write("terms.md", PIANOS)], root=root)
    assert library.search("bicycles")[0].text == "Bicycles are insured."


def test_hidden_files_are_passed_over_and_unsupported_ones_reported(library, root, write):
    write(".drafts/old.md", PIANOS)
    write(".hidden.md", PIANOS)
    logo = write("logo.png", "x")
    report = library.ingest([root], root=root)
    assert report.documents == ()
    assert [warning.split(": ")[0] for warning in report.warnings] == [str(logo)]


def test_two_files_cannot_share_a_name(library, root, write, tmp_path):
    write("terms.md", BICYCLES)
    (tmp_path / "terms.md").write_text(PIANOS)
    report = library.ingest([root, tmp_path / "terms.md"], root=root)
    assert [found.status for found in report.documents] == ["added", "refused"]
    assert statuses(library.ingest([tmp_path / "terms.md"], root=root)) == {"terms": "refused"}
    assert library.clause("terms#1").text == "Bicycles are insured."


def test_a_scanned_page_is_reported_each_time(library, root, write):
    write("terms.pdf", pdf([lines("Fire is insured.")], [scan]))
    for _ in range(2):
        assert library.ingest([root], root=root).documents[0].message.startswith("Page 2 is unread")


def test_readers_see_one_whole_version_while_a_document_is_replaced(library, root, write):
    library.ingest([write("terms.md", BICYCLES)], root=root)

    def read(replacing):
        seen = set()
        while not seen or not replacing.done():
            (hit,) = library.search("insured")
            seen |= {hit.text, library.clause("terms#1").text}
        return seen

    with ThreadPoolExecutor() as pool:
        replacing = pool.submit(
            lambda: [library.ingest([write("terms.md", v)], root=root) for v in [PIANOS, BICYCLES] * 4]
        )
        for reader in [pool.submit(read, replacing) for _ in range(2)]:
            assert reader.result() <= {"Bicycles are insured.", "Pianos are insured."}
        assert all(report.warnings == () for report in replacing.result())
