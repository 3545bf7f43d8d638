import io

from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from datamgr.documents.parsing.readers.pdf.highlighting import HIGHLIGHT, page_picture


def test_only_the_lines_of_the_clause_are_highlighted():
    canvas = Canvas(pdf := io.BytesIO(), (400, 400))
    lines = {
        350: "We pay for torn sails and broken masts.",
        200: "We do not pay for rot, rust or gradual",
        50: "The end.",
    }
    for y, words in sorted((lines | {185: "wear of the hull, however it was caused."}).items(), reverse=True):
        canvas.drawString(40, y, words)
    canvas.save()
    clause = "We do not pay for rot, rust or gradual wear of the hull, however it was caused."
    picture = Image.open(io.BytesIO(page_picture(pdf.getvalue(), 1, clause)))
    rows = ([picture.getpixel((x, (400 - y - 3) * 4)) for x in range(160, 400)] for y in (350, 200, 185, 50))
    assert [HIGHLIGHT in row for row in rows] == [False, True, True, False]
