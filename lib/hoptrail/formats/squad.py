"""SQuAD and the sets that copy its shape, such as CMRC and DuReader-robust. Answers are matched by text, not offset."""

from collections.abc import Iterator, Mapping
from typing import Any

from hoptrail.formats import own
from hoptrail.records import Example

KEY = "context"


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    return own.parse({**record, own.KEY: [{"title": record.get("title"), "text": record[KEY]}]}, labels)


def flatten(article: Any) -> Iterator[Any]:
    """One record for each question of an article. Anything else is passed on as it is, to be parsed or rejected."""
    match article:
        case {"paragraphs": [{"qas": list()}, *_] as paragraphs}:
            for paragraph in paragraphs:
                match paragraph:
                    case {"qas": [*questions]}:
                        shared = {"title": article.get("title"), KEY: paragraph.get(KEY)}
                        yield from (shared | qa if isinstance(qa, dict) else qa for qa in questions)
                    case _:
                        yield paragraph
        case _:
            yield article
