import time

import pytest

from tests.starter import serving
from tests.workspaces import write

CERTIFICATE = "# Certificate of insurance\n\nPolicy number: {}\n\n## Extras\n\nThe {} is insured for 900.\n"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    files = {
        "policies/boat/terms.md": "# Boat terms\n\n## 1 Moorings\n\nA boat must be moored at night.\n",
        "records/customers.csv": "id,name\nC-1,Ida Berg\nC-2,Bo Lund\n",
        "records/policies.csv": "id,customer_id,product\nP-1,C-1,boat\nP-2,C-2,boat\n",
    }
    with serving(write(tmp_path_factory.mktemp("documents"), files)) as service:
        yield service


def finished(service, response):
    assert response.status_code == 202, response.text
    while (job := service.http.get(response.headers["Location"]).json())["status"] in ("queued", "running"):
        time.sleep(0.02)
    return job


def upload(service, name, text, **labels):
    return finished(service, service.http.post("/v1/documents", files={"file": (name, text)}, data=labels))


def found(service, word, **filters):
    """The documents in which a search turns up the word."""
    results = service.http.get("/v1/search", params={"q": word, **filters}).json()["results"]
    return {hit["document"] for hit in results if word in hit["text"]}


def listed(service, name):
    return next((d for d in service.http.get("/v1/documents").json()["documents"] if d["name"] == name), None)


def test_a_document_is_uploaded_replaced_and_deleted_and_its_old_text_is_never_found(service):
    job = upload(service, "rules.md", "# Kayaks\n\nA kayak needs a paddle.", product="kayak")
    assert (job["status"], job["progress"], found(service, "paddle", product="kayak")) == ("done", 100, {"kayak/rules"})
    finished(
        service, service.http.put("/v1/documents/kayak/rules", files={"file": ("new.txt", "A kayak needs a rudder.")})
    )
    assert (found(service, "paddle", product="kayak"), found(service, "rudder", product="kayak")) == (
        set(),
        {"kayak/rules"},
    )
    assert finished(service, service.http.delete("/v1/documents/kayak/rules"))["status"] == "done"
    assert (found(service, "rudder", product="kayak"), listed(service, "kayak/rules")) == (set(), None)


def test_a_failed_replacement_names_the_file_and_leaves_the_old_version(service):
    upload(service, "anchors.md", "# Anchors\n\nAn anchor needs a chain.")
    job = finished(service, service.http.put("/v1/documents/anchors", files={"file": ("new.pdf", b"%PDF-1.4 broken")}))
    assert (job["status"], job["message"].startswith("new.pdf: "), found(service, "chain")) == (
        "failed",
        True,
        {"anchors"},
    )


def test_a_certificate_is_found_for_its_customer_alone(service):
    upload(service, "first.md", CERTIFICATE.format("P-1", "telescope"))
    assert [listed(service, "first")[label] for label in ("kind", "customer_id", "product")] == [
        "certificate",
        "C-1",
        "boat",
    ]
    assert found(service, "telescope", customer_id="C-1") == {"first"}
    for filters in ({}, {"customer_id": "C-2"}, {"document": "first"}, {"kind": "certificate"}):
        assert "first" not in found(service, "telescope", **filters)
    assert "900" in service.say("Is the telescope insured?", customer_id="C-1")["answer"]
    assert "900" not in service.say("Is the telescope insured?", customer_id="C-2")["answer"]
    assert service.store.library.clause("first#Extras") is None


def test_one_customers_certificate_never_replaces_anothers_or_turns_public(service):
    upload(service, "third.md", "# Notice\n\nCustomer id: C-1 has an insured harp.")
    for text in (CERTIFICATE.format("P-2", "tuba"), "# Renewal\n\nThe tuba is insured."):
        assert "customer C-1's" in upload(service, "third.md", text)["message"]
    assert (found(service, "harp", customer_id="C-1"), found(service, "harp")) == ({"third"}, set())
    assert upload(service, "third.md", "# Renewal\n\nThe tuba.", customer_id="C-2")["document"] == "C-2/third"
    service.http.patch("/v1/documents/third", json={"kind": "brochure"})
    assert found(service, "harp") == {"third"}


def test_a_certificate_of_nobody_known_is_hidden_until_it_is_given_a_customer(service):
    assert "no known customer" in upload(service, "second.md", CERTIFICATE.format("P-404", "sextant"))["message"]
    assert found(service, "sextant") == set()
    assert service.http.patch("/v1/documents/second", json={"customer_id": "C-404"}).status_code == 404
    service.http.patch("/v1/documents/second", json={"customer_id": "C-2"})
    assert found(service, "sextant", customer_id="C-2") == {"second"}


def test_a_corrected_kind_filters_search_and_outlives_a_new_version(service):
    upload(service, "sails.md", "# Sails\n\nOur spinnaker cover is splendid.")
    service.http.patch("/v1/documents/sails", json={"kind": "brochure"})
    upload(service, "sails.md", "# Sails\n\nOur spinnaker cover is the finest.")
    assert found(service, "spinnaker", kind="brochure") == {"sails"}
    assert "sails" not in found(service, "spinnaker", exclude_kind="brochure") | found(
        service, "spinnaker", kind="wording"
    )


def test_the_workspaces_own_files_cannot_be_replaced_or_deleted_from_outside(service):
    assert upload(service, "terms.md", "# Other\n\nWords.", product="boat")["status"] == "failed"
    assert "policies/boat/terms.md" in finished(service, service.http.delete("/v1/documents/boat/terms"))["message"]
    assert found(service, "moored") == {"boat/terms"}


def test_bad_uploads_are_refused_at_once(service):
    def status(name, content, **labels):
        return service.http.post("/v1/documents", files={"file": (name, content)}, data=labels).status_code

    assert [status("a.exe", "x"), status("a.md", "x", product=".."), status("a.md", "x", kind="poem")] == [422] * 3
    assert status("a.md", b"x" * (51 << 20)) == 413
    assert service.http.delete("/v1/documents/absent").status_code == 404
