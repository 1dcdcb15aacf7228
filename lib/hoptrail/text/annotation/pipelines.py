"""stanza and spaCy behind one call: sentences in, their words and entities out. Neither downloads anything."""

import importlib.util
import json
import os
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from hoptrail.errors import HoptrailError
from hoptrail.records import ROOT, Entity, Word

Layer = Literal["entities", "syntax"]
"""`syntax` is parts of speech, dependencies and noun phrases. Words come with either."""
_STANZA_PROCESSORS = {"entities": ["ner"], "syntax": ["pos", "lemma", "depparse"]}
_SPACY_COMPONENTS = {"entities": ["ner"], "syntax": ["tagger", "morphologizer", "attribute_ruler", "parser"]}
_SPACY_OPTIONAL = {"lemmatizer", "senter", *(name for names in _SPACY_COMPONENTS.values() for name in names)}


class Parsed(NamedTuple):
    words: list[Word]
    entities: list[Entity]


Pipeline = Callable[[Sequence[str]], list[Parsed]]


class AnnotatorSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Literal["stanza", "spacy"] = "stanza"
    language: Literal["en", "zh"] = "en"
    model: str | None = None
    """For stanza its resources folder; for spaCy a pipeline's name or folder."""

    @property
    def can_use_gpu(self) -> bool:
        return self.name == "stanza"

    @property
    def place(self) -> str:
        if self.name == "spacy":
            return self.model or f"{self.language}_core_web_sm"
        if self.model or "STANZA_RESOURCES_DIR" in os.environ:
            return self.model or os.environ["STANZA_RESOURCES_DIR"]
        from stanza.resources.common import DEFAULT_MODEL_DIR

        return str(DEFAULT_MODEL_DIR)

    def check(self) -> None:
        """Names the command that installs what is missing."""
        packages = [self.name, *(["spacy-pkuseg"] if (self.name, self.language) == ("spacy", "zh") else [])]
        if not all(importlib.util.find_spec(package.replace("-", "_")) for package in packages):
            raise HoptrailError(f"the annotator {self.name} is not installed; run: pip install {' '.join(packages)}")
        if self.name == "stanza":
            if not Path(self.place, "zh-hans" if self.language == "zh" else self.language).is_dir():
                raise self.missing()
        elif not (Path(self.place).is_dir() or (self.place.isidentifier() and importlib.util.find_spec(self.place))):
            raise self.missing()

    def missing(self) -> HoptrailError:
        command = f"python -m spacy download {self.place}"
        if self.name == "stanza":
            folder = f", model_dir={json.dumps(self.model)}" if self.model else ""
            command = f"""python -c 'import stanza; stanza.download("{self.language}"{folder})'"""
        return HoptrailError(f"{self.name} has no model for {self.language} in {self.place}; run: {command}")


@cache
def load_pipeline(settings: AnnotatorSettings, layers: tuple[Layer, ...], gpu: bool) -> Pipeline:
    settings.check()
    return _stanza(settings, layers, gpu) if settings.name == "stanza" else _spacy(settings, layers)


def _stanza(settings: AnnotatorSettings, layers: tuple[Layer, ...], gpu: bool) -> Pipeline:
    import stanza

    processors = ["tokenize", *(name for layer in layers for name in _STANZA_PROCESSORS[layer])]
    options = {"download_method": None, "tokenize_no_ssplit": True, "use_gpu": gpu, "logging_level": "ERROR"}
    try:
        nlp = stanza.Pipeline(settings.language, settings.place, processors=",".join(processors), **options)
    except FileNotFoundError as error:
        raise settings.missing() from error

    def read(document: Any) -> Parsed:
        words: list[Word] = []
        for sentence in document.sentences:
            first = len(words)
            for word in sentence.words:
                # The words of a contraction have no offsets unless they spell it.
                place = word.parent if word.start_char is None else word
                head = first + word.head - 1 if word.head else ROOT
                words.append(Word(place.start_char, place.end_char, word.upos or "", head, word.deprel or ""))
        return Parsed(words, [Entity(found.start_char, found.end_char, found.type) for found in document.ents])

    return lambda sentences: list(map(read, nlp.bulk_process(list(sentences))))


def _spacy(settings: AnnotatorSettings, layers: tuple[Layer, ...]) -> Pipeline:
    import spacy
    from thinc.api import use_ops

    needed = {name for layer in layers for name in _SPACY_COMPONENTS[layer]}
    # thinc's own BLIS has only a generic kernel for processors newer than itself, a third as fast as NumPy's BLAS.
    with use_ops("numpy", use_blis=False):
        nlp = spacy.load(settings.place, exclude=_SPACY_OPTIONAL - needed)
    for name, component in nlp.pipeline:  # A shared encoder whose listeners are gone.
        if getattr(component, "listening_components", None) == []:
            nlp.remove_pipe(name)
    syntax = "syntax" in layers

    def whole(sentence: str) -> Any:
        document = nlp.make_doc(sentence)
        if syntax:  # The parser would split it further.
            for token in document[1:]:
                token.is_sent_start = False
        return document

    def read(document: Any) -> Parsed:
        words = [
            Word(t.idx, t.idx + len(t), t.pos_, ROOT if t.head.i == t.i else t.head.i, t.dep_.lower())
            if syntax
            else Word(t.idx, t.idx + len(t))
            for t in document
        ]
        return Parsed(words, [Entity(found.start_char, found.end_char, found.label_) for found in document.ents])

    return lambda sentences: list(map(read, nlp.pipe(map(whole, sentences), batch_size=len(sentences))))
