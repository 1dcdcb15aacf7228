"""Names an encoder and finds its files. Imports no torch, so a job's driver can use it."""

from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hoptrail.errors import HoptrailError, UsageError

Precision = Literal["auto", "int8", "bfloat16", "float16", "float32"]
_DESCRIPTION = ["config.json", "*token*.json", "vocab.*", "merges.txt", "*.model"]


def check_precision(precision: str) -> None:
    if precision not in get_args(Precision):
        raise UsageError(f'unknown precision "{precision}" (known: {", ".join(get_args(Precision))})')


class Settings(BaseModel):
    """A section of a job file. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class EncoderSettings(Settings):
    name: str
    """A Hugging Face model name, or a folder."""
    revision: str | None = None
    """Training replaces it with the commit that it used."""
    lora_rank: int | None = Field(None, gt=0)
    """None fine-tunes every weight."""
    frozen_layers: int = Field(0, ge=0)
    """With LoRA, this many of the lowest layers get no adapter, so no gradient is computed for them."""
    int8_base: bool = False
    """With LoRA on an x86 CPU, trains with the frozen weights in 8 bits."""
    noise_lambda: float = Field(0.0, ge=0)
    dropout: float | None = Field(None, ge=0, lt=1)
    """None keeps the encoder's own."""
    normalize: bool = False
    """Reads text in lower case, and full-width forms as ordinary ones. For vocabularies that lack capitals."""
    window: int = Field(512, ge=32)
    overlap: int = Field(128, ge=0)
    question_last: bool = False
    """Puts the question after the text. A checkpoint trained on SQuAD expects it first."""
    question_tokens: int | None = Field(None, gt=0)
    """Cuts the question to this length."""

    @model_validator(mode="after")
    def _adapter_settings_need_adapters(self) -> Self:
        if (self.frozen_layers or self.int8_base) and not self.lora_rank:
            raise ValueError("frozen_layers and int8_base need a lora_rank")
        return self


def fetch(name: str, revision: str | None) -> Path:
    """The folder with an encoder's files. A hub model's is named by its commit; a cached one needs no network."""
    if Path(name).is_dir() and revision is None:
        return Path(name)

    from huggingface_hub import snapshot_download, try_to_load_from_cache

    try:
        cached = [
            try_to_load_from_cache(name, file, revision=revision) for file in ("model.safetensors", "config.json")
        ]
        if revision and isinstance(cached[0], str) and isinstance(cached[1], str):
            folder = Path(cached[0]).parent
            if folder.name == revision and any(
                (folder / file).exists() for file in ("tokenizer.json", "merges.txt", "vocab.txt")
            ):
                return folder
        for files in (_DESCRIPTION, ["model*.safetensors*"], ["pytorch_model*.bin*"]):
            folder = Path(str(snapshot_download(name, revision=revision, allow_patterns=files, ignore_patterns="*/*")))
            if any(folder.glob("*.safetensors")) and files is not _DESCRIPTION:
                break
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise HoptrailError(f"encoder {name}: not a folder, and the model hub did not supply it ({cause})") from error
    return folder
