"""Which frames a word evokes, and which frames are close."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from hoptrail.text.terms import stem

FRAMENET_FILES = ("frRelation.xml", "luIndex.xml")
Pairs = list[tuple[str, str]]


def framenet_relations(folder: Path) -> Pairs:
    found = ElementTree.parse(folder / "frRelation.xml").iterfind(".//{*}frameRelation")
    return [(relation.attrib["subFrameName"], relation.attrib["superFrameName"]) for relation in found]


def framenet_words(folder: Path) -> Pairs:
    units = ElementTree.parse(folder / "luIndex.xml").iterfind(".//{*}lu")
    return [(unit.attrib["frameName"], unit.attrib["name"].rpartition(".")[0]) for unit in units]


def listed_words(file: Path) -> Pairs:
    """From `{frame: [word, ...]}`."""
    return [(frame, word) for frame, words in json.loads(file.read_bytes()).items() for word in words]


def cfn_words(file: Path) -> Pairs:
    """From Chinese FrameNet's annotated sentences, in which a target's `end` is inclusive."""
    return [
        (sentence["frame"], sentence["text"][target["start"] : target["end"] + 1])
        for sentence in json.loads(file.read_bytes())
        for target in (sentence["target"] if isinstance(sentence["target"], list) else [sentence["target"]])
    ]


class Frames:
    def __init__(self, words: Pairs, relations: Pairs, distance: int) -> None:
        numbers: dict[str, int] = defaultdict(lambda: len(numbers))
        self.evoked: dict[str, list[int]] = defaultdict(list)
        for frame, word in words:
            self.evoked[_entry(word)].append(numbers[frame])
        edges = np.array([(numbers[a], numbers[b]) for a, b in relations], np.intp).reshape(-1, 2)
        step = np.eye(len(numbers), dtype=np.float32)
        step[edges[:, 0], edges[:, 1]] = step[edges[:, 1], edges[:, 0]] = 1
        self.near = np.linalg.matrix_power(step, distance) > 0

    def matches(self, first: Sequence[str], second: Sequence[str]) -> NDArray[np.bool_]:
        """[first, second] whether two words evoke one frame, or two frames within the distance."""
        reached, evoked = (np.zeros((len(words), len(self.near)), np.float32) for words in (first, second))
        for row, word in zip(reached, first, strict=True):
            row[:] = self.near[self.evoked.get(_entry(word), [])].any(0)
        for row, word in zip(evoked, second, strict=True):
            row[self.evoked.get(_entry(word), [])] = 1
        return reached @ evoked.T > 0


def _entry(word: str) -> str:
    return stem(word.lower())
