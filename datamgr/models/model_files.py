"""Finds a model's files in a folder, or fetches them from the model hub."""

from collections.abc import Sequence
from pathlib import Path

TOKENIZER = "tokenizer.json"
CONFIG = "config.json"
SAFETENSORS = "model.safetensors"
POOLING = "1_Pooling/config.json"
PROMPTS = "config_sentence_transformers.json"

# In order of preference. A quantized file is a quarter of the size and takes little over half the time.
_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx", SAFETENSORS)
_PATIENCE_SECONDS = 5


def weights_in(folder: Path) -> Path | None:
    return next((folder / file for file in _WEIGHTS if (folder / file).is_file()), None)


def folder_of(name: str) -> Path:
    """Returns the folder of a model named by a path, `repository` or `repository@revision`.

    The hub is asked only for a model that is not yet in its cache.
    """
    if _is_folder(name):
        return Path(name)
    from huggingface_hub import try_to_load_from_cache

    repository, revision = _parted(name)
    cached = try_to_load_from_cache(repository, TOKENIZER, revision=revision)
    is_whole = isinstance(cached, str) and weights_in(Path(cached).parent)
    return Path(str(cached)).parent if is_whole else _fetched(repository, revision)


def pinned_folder(name: str, files: Sequence[str], *, fetch: bool) -> Path | None:
    """The folder of `repository@revision` in the hub's cache. None if it lacks a file and may not fetch it."""
    if _is_folder(name):
        return Path(name)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    repository, revision = _parted(name)
    if fetch:
        _require_hub(repository, revision)
    find = hf_hub_download if fetch else try_to_load_from_cache
    found = [find(repository, file, revision=revision) for file in files]
    return Path(str(found[0])).parent if all(isinstance(path, str) for path in found) else None


def _parted(name: str) -> tuple[str, str | None]:
    repository, _, revision = name.partition("@")
    return repository, revision or None


def _is_folder(name: str) -> bool:
    return Path(name).is_dir() or Path(name).is_absolute() or name.startswith(".")


def _require_hub(name: str, revision: str | None) -> None:
    """Fails quickly if the model hub is out of reach. A download would retry for minutes."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    get_hf_file_metadata(hf_hub_url(name, TOKENIZER, revision=revision), timeout=_PATIENCE_SECONDS)


def _fetched(name: str, revision: str | None) -> Path:
    from huggingface_hub import hf_hub_download, list_repo_files

    _require_hub(name, revision)
    offered = list_repo_files(name, revision=revision)
    weights = [file for file in _WEIGHTS if file in offered][:1]
    for file in (CONFIG, POOLING, PROMPTS, *weights):
        if file in offered:
            hf_hub_download(name, file, revision=revision)
    # Last, so that a download that was cut short is not taken for a whole one.
    return Path(hf_hub_download(name, TOKENIZER, revision=revision)).parent
