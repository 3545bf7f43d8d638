"""Times how long Chromium takes to show a table of 16,000 rules, beside one of 10."""

import subprocess
import sys
from json import loads
from pathlib import Path
from shutil import which
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

SIZES = {"small": 10, "large": 16_000}


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        (rules := Path(folder, "rules")).mkdir()
        (rules / "settings.yaml").write_text("min_pinned: 0\n")
        (rules / "facts.yaml").write_text("facts: {code: integer, factor: number}\n")
        for name, size in SIZES.items():
            rows = (f"r{n},{n},{n / 100}\n" for n in range(size))
            (rules / f"{name}.csv").write_text("".join(["id,when code,then factor\n", *rows, "otherwise,,1\n"]))
        command = [str(Path(sys.executable).with_name("rulebound")), "serve", "--port", "0", "--json"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                url = loads(server.stdout.readline())["url"]
                page = playwright.chromium.launch(executable_path=which("chromium")).new_page()

                def seconds(address: str, shown: str) -> float:
                    page.goto("about:blank")
                    started = perf_counter()
                    page.goto(f"{url}/#/{address}")
                    page.locator(shown).first.wait_for()
                    taken = perf_counter() - started
                    page.locator("p.good, .finding").first.wait_for()
                    return taken

                print(f"the list of decisions, which first reads the files: {seconds('rules', 'td a'):.2f} s")
                for name, size in SIZES.items():
                    times = [seconds(f"decision?name={name}", "tr[data-rule]") for _ in range(5)]
                    print(f"{size:,} rules: first {times[0]:.2f} s, median {median(times):.2f} s")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
