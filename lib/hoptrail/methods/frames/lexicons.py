"""The lexicons that a job file names."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

from hoptrail.errors import HoptrailError
from hoptrail.nn.hub import EncoderSettings, Settings, fetch
from hoptrail.text.lexicons import frames
from hoptrail.text.lexicons.hownet import HOWNET_FILES, HowNet
from hoptrail.text.lexicons.vectors import Vectors

FOLDER_VARIABLE = "HOPTRAIL_LEXICONS"


@dataclass(frozen=True)
class Lexicons:
    frames: frames.Frames
    vectors: Vectors
    hownet: HowNet | None


class LexiconSettings(Settings):
    folder: str = "."
    """Where the others are. On another machine, the environment variable overrides it."""
    framenet: str | None = None
    frame_words: str | None = None
    cfn: str | None = None
    hownet: str | None = None
    vectors: str | None = None
    embeddings: EncoderSettings | None = None
    """Stands in for `vectors`. By default, the reader's encoder."""
    sha256: str | None = None
    """Of the files together. Training fills it in, and other files are then refused."""

    def path(self, name: str) -> Path:
        return Path(os.environ.get(FOLDER_VARIABLE, self.folder), name)

    def pinned(self, encoder: EncoderSettings) -> Self:
        embeddings = None if self.vectors else self.embeddings or encoder
        if embeddings:
            name, revision = embeddings.name, embeddings.revision
            embeddings = EncoderSettings(
                name=name, revision=revision or (None if Path(name).is_dir() else fetch(name, None).name)
            )
        found = {"folder": str(Path(self.folder).resolve()), "sha256": self.check(), "embeddings": embeddings}
        return self.model_copy(update=found)

    def check(self) -> str:
        inside = ((self.framenet, frames.FRAMENET_FILES), (self.hownet, HOWNET_FILES))
        files = [self.path(folder) / name for folder, names in inside if folder for name in names]
        digest = hashlib.sha256()
        for file in files + [self.path(name) for name in (self.frame_words, self.cfn, self.vectors) if name]:
            if not file.is_file():
                raise HoptrailError(f"lexicon {file}: no such file; set {FOLDER_VARIABLE} to the lexicons' folder")
            with file.open("rb") as content:
                digest.update(hashlib.file_digest(content, "sha256").digest())
        if self.sha256 not in (None, digest.hexdigest()):
            raise HoptrailError(f"the lexicons in {self.path('')} are not those that the model was trained with")
        return digest.hexdigest()


@cache
def load_lexicons(settings: LexiconSettings, frame_distance: int) -> Lexicons:
    settings.check()

    def read(reader: Callable[[Path], Any], name: str | None) -> Any:
        if not name:
            return None
        try:
            return reader(settings.path(name))
        except (ValueError, SyntaxError, LookupError, TypeError, AttributeError) as error:
            raise HoptrailError(
                f"lexicon {settings.path(name)}: not in the expected format ({error!r:.120})"
            ) from error

    words = read(frames.framenet_words, settings.framenet) or []
    words += (read(frames.listed_words, settings.frame_words) or []) + (read(frames.cfn_words, settings.cfn) or [])
    known = frames.Frames(words, read(frames.framenet_relations, settings.framenet) or [], frame_distance)
    encoder = settings.embeddings
    vectors = Vectors.from_encoder(fetch(encoder.name, encoder.revision)) if encoder else None
    return Lexicons(known, vectors or read(Vectors.from_word2vec, settings.vectors), read(HowNet, settings.hownet))
