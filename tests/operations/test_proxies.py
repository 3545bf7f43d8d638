"""The service behind PgBouncer, and the console behind a proxy that ends TLS."""

import os
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import text

from benchmarks.faults.stamped import stamped_workspace
from benchmarks.servers import PgBouncer, pgbouncer_program
from datamgr.sql.database import alone, open_database
from tests.starter import serving


def test_rulings_go_through_pgbouncer_in_transaction_mode(postgres, tmp_path):
    if not pgbouncer_program():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PgBouncer is not installed.")
    with PgBouncer(postgres) as pooler:
        url = postgres.new_database().replace(postgres.url, pooler.url)
        with (
            serving(stamped_workspace(tmp_path), {"RULEBOUND_DATABASE_URL": url}) as service,
            ThreadPoolExecutor(8) as pool,
        ):
            replies = pool.map(
                lambda _: service.http.post("/v1/decisions/part0", json={"customer_id": "C-1"}), range(150)
            )
            assert {reply.status_code for reply in replies} == {200}


def test_a_lock_outlasts_the_servers_limit_on_idle_transactions(postgres, tmp_path):
    limited = f"{postgres.new_database()}?options=-c%20idle_in_transaction_session_timeout%3D500"
    database = open_database(tmp_path, limited)
    held = "SELECT count(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database AND d.datname = current_database()"
    with alone(database, "task"):
        sleep(1)
        with database.connect() as connection:
            assert connection.execute(text(f"{held} WHERE locktype = 'advisory'")).scalar_one() == 1
    database.dispose()


def test_the_consoles_cookie_works_through_a_tls_proxy_and_only_from_its_own_site(tmp_path):
    with serving(stamped_workspace(tmp_path)) as service:

        async def proxy(scope, receive, send):
            await service.http.app(scope | {"scheme": "http"}, receive, send)

        browser = TestClient(proxy, "https://desk.example", headers={"Origin": "https://desk.example"})
        signed_in = browser.post("/console/sign-in", json={"secret": service.store.keys.create("ana", ["crm"])})
        assert {"Secure", "HttpOnly"} <= set(signed_in.headers["set-cookie"].split("; "))
        call = {"url": "/v1/decisions/part0", "json": {"customer_id": "C-1"}}
        assert browser.post(**call).json()["by"] == "ana"
        assert browser.post(**call, headers={"Origin": "https://other.example"}).status_code == 403
