"""Full Chinese questions rewritten as people type them into a search box, for training."""

import re
from dataclasses import replace
from random import Random

from hoptrail.records import Example

LONGEST_ANSWER = 12
"""Characters. A query asks for a name, a number or a date, not for an explanation."""
_MARKS = re.compile(r"[？?。，,、《》「」“”\"]|请问")
_PARTICLES = re.compile("[的了是被]|一?共|大约")
_ASKING_END = re.compile(r"[是有为在叫]*(什么|多少|多[大高长]|谁|哪[里儿个些]?|几)$")
_ASKING = re.compile("什么|多[少大高长久]|[谁哪几何]")
_PARAPHRASES = {
    "什么时候|何时|哪一?年|什么时间": ["什么时候", "时间", "哪年", "几号"],
    "哪里|何处|什么地方": ["哪", "哪里", "地点"],
}


def as_query(example: Example, random: Random) -> Example:
    """Terser, and less like the answer's sentence. Web pages often repeat a query, so the passage may too."""
    query = _MARKS.sub("", example.question).strip()
    asked = query
    for pattern, others in _PARAPHRASES.items():
        query = re.sub(pattern, random.choice(others), query)
    if random.random() < 0.6:
        query = _ASKING_END.sub("", query)
    query = _PARTICLES.sub(lambda found: found[0] * (random.random() < 0.3), query)
    if len(query) > 11:
        start = random.randrange(len(query) - 8)
        if not _ASKING.search(query, start, stop := start + random.randint(2, len(query) - 7 - start)):
            query = query[:start] + query[stop:]
    query = query if query.strip() else example.question

    first, echo = example.documents[0], f"{random.choice([query, asked])}{random.choice(['?', '呢?', '。'])}"
    if (place := random.random()) < 0.3:
        first = replace(first, title=echo)
    elif place < 0.6 and first.annotation is None and not example.selected:
        at = random.choice([at for index, at in example.supporting_facts if index == 0] or [0])
        start = first.sentences[at][random.random() < 0.4]
        spans = [(a + len(echo) * (n > at), b + len(echo) * (n >= at)) for n, (a, b) in enumerate(first.sentences)]
        first = replace(first, text=first.text[:start] + echo + first.text[start:], sentences=tuple(spans))
    return replace(example, question=query, documents=(first, *example.documents[1:]))
