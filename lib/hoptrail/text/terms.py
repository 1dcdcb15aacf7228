"""Words, terms and names: what lexical matching compares."""

import re
import unicodedata
from collections.abc import Iterable

IDEOGRAPHS = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002ceaf\U0002f800-\U0002fa1f"
IDEOGRAPH = re.compile(f"[{IDEOGRAPHS}]")
_LETTER = re.compile(rf"[^\W{IDEOGRAPHS}]")
"""Of a script that puts spaces between words."""
_WORD = re.compile(r"\w+")
_WORD_OR_PAIR = re.compile(
    rf"({_LETTER.pattern}+)|(?=([{IDEOGRAPHS}]{{2}}))|(?<![{IDEOGRAPHS}])([{IDEOGRAPHS}])(?![{IDEOGRAPHS}])"
)
_ENGLISH_QUESTION = re.compile(r"\b(wh(o|om|ose|at|ich|en|ere|y)|how|is|are|was|were|do|does|did)\b", re.I | re.ASCII)
_CHINESE_QUESTION = re.compile("[谁誰哪吗嗎呢是]|[什怎][么麼]|多少|如何")
_ACCENT = re.compile("[\u0300-\u036f]")
_QUALIFIER = re.compile(r"\s*[(（][^()（）]*[)）]\s*$")
_SUBJECT_END = re.compile(r"[(,:;\n（，：；。是]|\s(?:is|was|are|were|has|had)\s")
_LONGEST_NAME = 200
STOP = frozenset(
    "a an and are as at be been by did do does for from had has have he her his how in into is it its of on or s she "  # noqa: SIM905
    "that the their these they this those to was were what when where which who whom whose with".split()
)


def _unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text))


def _split(text: str) -> list[str]:
    """Chinese has no spaces, so every two neighbouring ideographs stand for a word."""
    if text.isascii() or not IDEOGRAPH.search(text):
        return _WORD.findall(text)
    return ["".join(groups) for groups in _WORD_OR_PAIR.findall(text)]


def words_of(text: str) -> list[str]:
    return _split(_unaccented(text).lower())


def is_chinese(question: str) -> bool:
    """An English question may quote a Chinese name, and a Chinese one an English title."""
    found = IDEOGRAPH.search(question)
    return bool(found) and (not _ENGLISH_QUESTION.search(question) or bool(_CHINESE_QUESTION.search(question)))


def mentions(phrase: str, text: str, flags: int = 0) -> list[tuple[int, int]]:
    """Where the phrase stands in the text, other than inside a longer word."""
    before, after = _LETTER.match(phrase[:1]), _LETTER.match(phrase[-1:])
    found = (match.span() for match in re.finditer(re.escape(phrase), text, flags))
    return [
        (start, end)
        for start, end in found
        if not (before and start and _LETTER.match(text, start - 1)) and not (after and _LETTER.match(text, end))
    ]


def stem(word: str) -> str:
    """Cut to a length at which most inflections agree. Numbers and codes stay whole."""
    return word.removesuffix("s")[:6] if word.isalpha() else word


def terms_of(words: Iterable[str]) -> set[str]:
    return set(map(stem, set(words) - STOP))


def proper_words(text: str) -> set[str]:
    """The capitalised words and the numbers, in lower case."""
    return {word.lower() for word in set(_split(_unaccented(text))) if not word[0].islower()}


def proper_terms(text: str) -> set[str]:
    return terms_of(proper_words(text))


def title_name(title: str) -> str:
    """Without a closing qualifier, as in "Signs (film)"."""
    return _QUALIFIER.sub("", title[:_LONGEST_NAME])


def subject_name(text: str) -> str:
    """The name that a text opens with, which stands in for a missing title."""
    return _SUBJECT_END.split(text[:_LONGEST_NAME], 1)[0]
