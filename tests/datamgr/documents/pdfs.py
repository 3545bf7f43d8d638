"""Draws PDFs for the tests. A page is a list of things to draw."""

import io

from PIL import Image, ImageDraw
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

HEIGHT = 842


def pdf(*pages, **settings):
    content = io.BytesIO()
    canvas = Canvas(content, pagesize=(595, HEIGHT), **settings)
    for page in pages:
        for draw in page:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return content.getvalue()


def lines(text, *, left=60, top=130, size=10):
    """Words between asterisks are bold, and each leading space indents by five points."""

    def draw(canvas):
        for row, line in enumerate(text.splitlines()):
            pen = canvas.beginText(left + 5 * (len(line) - len(line.lstrip())), HEIGHT - top - 1.2 * size * row)
            for at, part in enumerate(line.strip().split("*")):
                pen.setFont("Helvetica-Bold" if at % 2 else "Helvetica", size)
                pen.textOut(part)
            canvas.drawText(pen)

    return draw


def grid(rows, *, top, left=60, width=150):
    def draw(canvas):
        canvas.grid(
            [left + width * at for at in range(len(rows[0]) + 1)],
            [HEIGHT - top - 20 * at for at in range(len(rows) + 1)],
        )
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                lines(cell, left=left + width * across + 4, top=top + 20 * down + 14)(canvas)

    return draw


def turned(text, degrees, *, size):
    def draw(canvas):
        canvas.saveState()
        canvas.translate(200, 300)
        canvas.rotate(degrees)
        lines(text, left=0, top=HEIGHT, size=size)(canvas)
        canvas.restoreState()

    return draw


def scan(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (60, 80), 200)), 0, 0, 595, HEIGHT)


def boxes(*cells):
    """Ruled cells, each as its left, top, width, height and text."""

    def draw(canvas):
        for left, top, width, height, text in cells:
            canvas.rect(left, HEIGHT - top - height, width, height)
            lines(text, left=left + 4, top=top + 14)(canvas)

    return draw


def columns(rows, *, top=130, lefts=(60, 220, 380)):
    """A table without rules, a line to a row."""

    def draw(canvas):
        for down, row in enumerate(rows):
            for left, cell in zip(lefts, row, strict=False):
                lines(cell, left=left, top=top + 13 * down)(canvas)

    return draw


def picture(image):
    return lambda canvas: canvas.drawImage(ImageReader(image), 60, 400, 400, 120)


def pictured_table():
    image = Image.new("L", (800, 240), 255)
    for row in range(5):
        ImageDraw.Draw(image).text(
            (20, 20 + 40 * row), f"Age {row}0 to {row}9      4,{row}00      5,{row}50", font_size=22
        )
    return image


def photograph():
    return Image.radial_gradient("L").resize((800, 240))
