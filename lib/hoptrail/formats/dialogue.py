"""Dialogues: `utterances: [{speaker, text}]`, and Molweni and DialogueMRC, which call them `edus`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hoptrail.errors import BadRecord
from hoptrail.formats import fields
from hoptrail.records import Example, Link
from hoptrail.text.transcripts import from_utterances

KEYS = ("utterances", "edus")


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    document = replace(from_utterances(utterances(record)), title=fields.label(record.get("title"), '"title"') or "")
    fields.check_size([document.text])
    example = fields.example(record, [document], labels)
    return replace(example, links=sound_links(record)) if labels else example


def utterances(record: Mapping[str, Any]) -> list[tuple[str, str]]:
    key, found = next(key for key in KEYS if record.get(key) is not None), []
    for index, given in enumerate(fields.items(record[key], f'"{key}"')):
        try:
            known = fields.lower_keys(given) if isinstance(given, Mapping) else {"text": given}
            if "text" not in known:  # It may be null, as for a message that is only an attachment.
                raise fields.missing(known, "text")
            speaker, said = (fields.label(known.get(name), f'"{name}"') or "" for name in ("speaker", "text"))
            found.append((speaker.strip(), said))
        except BadRecord as error:
            raise BadRecord(f"utterance {index}: {error}") from error
    return found


def given_links(record: Mapping[str, Any]) -> Iterator[Link]:
    for link in fields.items(record.get("links") or record.get("relations") or [], "the links"):
        match link:
            case {"parent": parent, "child": child} | {"x": parent, "y": child}:
                relation = fields.label(link.get("relation", link.get("type")), "a relation")
                yield Link(_index(parent), _index(child), relation and relation.strip())
            case _:
                raise BadRecord('a link must have a "parent" and a "child"')


def _index(value: Any) -> int:
    try:
        return int(fields.label(value, "a link's end") or "")
    except ValueError as error:
        raise BadRecord(f"a link's end must be an utterance's index, not {value!r:.30}") from error


def fault_of(link: Link, utterances: Sequence[object]) -> str | None:
    if not (0 <= link.parent < len(utterances) and 0 <= link.child < len(utterances)):
        return f"leaves the dialogue's {len(utterances)} utterances"
    return "joins an utterance to itself" if link.parent == link.child else None


def sound_links(record: Mapping[str, Any]) -> tuple[Link, ...]:
    """The public sets have a few that are broken. `inspect` names them."""
    said = utterances(record)
    return tuple(dict.fromkeys(link for link in given_links(record) if not fault_of(link, said)))
