"""Recognizes the lines of print in a picture (OCR), with the optional extra `ocr`."""

from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_OCR_PAGES = 100
MOST_PIXELS_A_SIDE = 2000
HOW_TO_INSTALL = "To read scans by OCR, install Rulebound with its extra (`pip install '.[ocr]'`)"
# RapidOCR downloads a model unless it is given a path, so these name the files in its wheel.
_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}


class Print(NamedTuple):
    """A run of print on one line."""

    text: str
    corners: tuple[complex, ...]
    """Its corners in pixels, as x + yj, clockwise from the top left."""
    confidence: float


def has_ocr() -> bool:
    """Whether the extra is installed."""
    return find_spec("rapidocr") is not None


class Recognizer:
    """Finds and reads print. Its models are loaded on first need."""

    def read(self, picture: "Image") -> list[Print]:
        try:
            found = self._engine(picture.convert("RGB"))
        except Exception as error:  # OpenCV, the runtime and RapidOCR share no narrower base.
            cause = str(error).strip().rpartition("\n")[2].rstrip(".")
            raise InputError(f"OCR failed ({cause}). Check that the extra `ocr` is installed whole.") from error
        if not getattr(found, "txts", None):
            return []
        return [
            Print(text.strip(), tuple(complex(x, y) for x, y in corners), float(confidence))
            for text, corners, confidence in zip(found.txts, found.boxes, found.scores, strict=True)
        ]

    @cached_property
    def _engine(self) -> Any:
        import rapidocr

        folder = Path(rapidocr.__file__).parent / "models"
        settings: dict[str, object] = {f"{part}.model_path": str(folder / file) for part, file in _MODELS.items()}
        settings |= {"Global.use_cls": False, "Global.log_level": "critical", "Global.text_score": 0.5}
        # A batch is padded to its longest line, so on a CPU one line at a time is less work.
        settings |= {"Global.max_side_len": MOST_PIXELS_A_SIDE, "Rec.rec_batch_num": 1}
        return rapidocr.RapidOCR(params=settings)
