"""Builds workbooks for tests, and has LibreOffice calculate and save them."""

import io
import shutil
import subprocess
import zipfile
from typing import NamedTuple

import openpyxl
import pytest


class Shown(NamedTuple):
    """A value with its number format."""

    value: object
    format: str


def saved(workbook):
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def xlsx(sheets, merged=(), names=None):
    """`merged` areas are those of the first sheet. Formulas are saved without a value."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, held in enumerate(row, 1):
                value, number_format = held if isinstance(held, Shown) else (held, None)
                cell = sheet.cell(number, column, value)
                cell.number_format = number_format or cell.number_format
    for area in merged:
        workbook.worksheets[0].merge_cells(area)
    for name, cell in (names or {}).items():
        workbook.defined_names[name] = openpyxl.workbook.defined_name.DefinedName(name, attr_text=cell)
    return saved(workbook)


def with_xml(content, change):
    """The workbook with the XML of its first sheet changed, as another program might have written it."""
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part.decode()) if name.endswith("sheets/sheet1.xml") else part)
    return changed.getvalue()


def saved_by_libreoffice(files, folder, kind="xlsx"):
    """Each file saved as this kind of workbook, by name, from one run of soffice."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice (soffice) is not installed")
    for name, content in files.items():
        (folder / name).write_bytes(content)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "saved", *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    return {name: (folder / "saved" / name).with_suffix(f".{kind}").read_bytes() for name in files}
