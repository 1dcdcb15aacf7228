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
            said = fields.label(fields.required(known, "text"), '"text"')
            found.append((fields.label(known.get("speaker"), '"speaker"') or "", said or ""))
        except BadRecord as error:
            raise BadRecord(f"utterance {index}: {error}") from error
    return found


def given_links(record: Mapping[str, Any]) -> Iterator[Link]:
    for link in fields.items(record.get("links") or record.get("relations") or [], "the links"):
        match link:
            case {"parent": int(parent), "child": int(child)} | {"x": int(parent), "y": int(child)}:
                yield Link(parent, child, fields.label(link.get("relation", link.get("type")), "a relation"))
            case _:
                raise BadRecord('a link must have the indices of two utterances, as "parent" and "child"')


def fault_of(link: Link, utterances: Sequence[object]) -> str | None:
    if not (0 <= link.parent < len(utterances) and 0 <= link.child < len(utterances)):
        return f"leaves the dialogue's {len(utterances)} utterances"
    return "joins an utterance to itself" if link.parent == link.child else None


def sound_links(record: Mapping[str, Any]) -> tuple[Link, ...]:
    """The public sets have a few that are broken. `inspect` names them."""
    said = utterances(record)
    return tuple(dict.fromkeys(link for link in given_links(record) if not fault_of(link, said)))
