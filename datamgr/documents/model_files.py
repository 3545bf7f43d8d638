"""Finds a model's files in a folder, or fetches them from the model hub."""

from pathlib import Path

TOKENIZER = "tokenizer.json"
CONFIG = "config.json"
POOLING = "1_Pooling/config.json"
PROMPTS = "config_sentence_transformers.json"

# In order of preference. A quantized file is a quarter of the size and takes little over half the time.
_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx", "model.safetensors")
_PATIENCE_SECONDS = 5


def weights_in(folder: Path) -> Path | None:
    return next((folder / file for file in _WEIGHTS if (folder / file).is_file()), None)


def folder_of(name: str) -> Path:
    """The hub is asked only for a model that is not yet in its cache."""
    if (folder := Path(name)).is_dir() or folder.is_absolute() or name.startswith("."):
        return folder
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(name, TOKENIZER)
    return Path(cached).parent if isinstance(cached, str) and weights_in(Path(cached).parent) else _fetched(name)


def _fetched(name: str) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, list_repo_files

    # A download retries for minutes when the hub is out of reach. This asks once.
    get_hf_file_metadata(hf_hub_url(name, TOKENIZER), timeout=_PATIENCE_SECONDS)
    offered = list_repo_files(name)
    weights = [file for file in _WEIGHTS if file in offered][:1]
    for file in (CONFIG, POOLING, PROMPTS, *weights):
        if file in offered:
            hf_hub_download(name, file)
    # Last, so that a download that was cut short is not taken for a whole one.
    return Path(hf_hub_download(name, TOKENIZER)).parent
