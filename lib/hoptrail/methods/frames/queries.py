"""Full Chinese questions rewritten as people type them into a search box, for training."""

import re
from dataclasses import replace
from random import Random

from hoptrail.records import Document, Example

LONGEST_ANSWER = 14
"""Characters. A query asks for a name, a number or a date, not for an explanation."""
_MARKS = re.compile(r"[？?。，,、《》「」“”\"]|请问")
_PARTICLES = re.compile("[的了是被]|一?共|大约")
_ASKING_END = re.compile(r"[是有为在叫]*(什么|多少|多[大高长]|谁|哪[里儿个些]?|几)$")
_ASKING = re.compile("什么|多[少大高长久]|[谁哪几何]")
_REST = re.compile(r"(?:[是为于在有达]+|(?<=[是为于在有])|(?<![\d.\sA-Za-z])(?=[\d《「]))(.{2,})")
_PARAPHRASES = {
    "什么时候|何时|哪一?年|什么时间": ["什么时候", "什么时候", "时间"],
    "哪里|何处|什么地方": ["哪", "哪里", "地点"],
    "叫什么名字|名字是什么|叫什么|叫做什么": ["叫什么", "是什么", "名字"],
    "哪一": ["哪"],
}
_ECHOES = [
    "{}?",
    "{}呢?",
    "{}。",
    "很多人都想知道{},下面就来介绍一下。",
    "那么{}?一起来看看吧!",
    "关于{}的问题,说法有很多。",
]


def bare_answer(example: Example) -> str:
    """Without an opening that restates the question: of "总面积为8亩", "8亩"."""
    answer = example.answers[0].rstrip("。，,.")
    asked = {*example.question, *"他她它其的"}
    restated = next((at for at, character in enumerate(answer) if character not in asked), 0)
    rest = _REST.fullmatch(answer, restated) if restated > 1 else None
    return rest[1] if rest else answer


def as_query(example: Example, random: Random) -> Example:
    """Terser, and less like the answer's sentence."""
    query = _MARKS.sub("", example.question).strip()
    for pattern, others in _PARAPHRASES.items():
        query = re.sub(pattern, random.choice(others), query)
    if random.random() < 0.5:
        query = _ASKING_END.sub("", query)
    query = terse(query, random)
    if len(query) > 11:
        start = random.randrange(len(query) - 8)
        if not _ASKING.search(query, start, stop := start + random.randint(2, len(query) - 7 - start)):
            query = query[:start] + query[stop:]
    return replace(example, question=query if query.strip() else example.question, answers=(bare_answer(example),))


def terse(text: str, random: Random) -> str:
    return _PARTICLES.sub(lambda found: found[0] * (random.random() < 0.3), _MARKS.sub("", text))


def with_echo(example: Example, random: Random) -> Example:
    """Web pages often repeat a query, in their title or near its answer."""
    first = example.documents[0]
    if (place := random.random()) < 0.15:
        first = replace(first, title=example.question)
    elif place < 0.65 and first.annotation is None and not example.selected:
        at = random.choice([at for index, at in example.supporting_facts if index == 0] or [0])
        first = with_sentence(first, at, random.choice(_ECHOES).format(example.question), random)
    return replace(example, documents=(first, *example.documents[1:]))


def with_sentence(document: Document, at: int, added: str, random: Random) -> Document:
    """Joined to the start or the end of sentence `at`, so that the sentences keep their numbers."""
    start = document.sentences[at][random.random() < 0.4]
    spans = [(a + len(added) * (n > at), b + len(added) * (n >= at)) for n, (a, b) in enumerate(document.sentences)]
    return replace(document, text=document.text[:start] + added + document.text[start:], sentences=tuple(spans))
