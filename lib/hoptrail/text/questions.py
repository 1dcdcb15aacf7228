"""What kind of question a text is."""

import re

_KINDS = {
    "why": r"\b(why|how come)\b|为什么|为何|為什麼|什么原因|因为什么",
    "when": r"\b(when|what (time|year|day|date))\b|什么时(候|间)|何时|哪一?[年天]|几点",
    "where": r"\bwhere\b|哪里|哪儿|何处|何地|什么地方|在哪",
    "who": r"\bwho(m|se)?\b|[谁誰]|哪位|什么人",
    "how": r"\bhow\b|怎[么样麼樣]|如何|多[少久大长]",
    "what": r"\b(what|which)\b|什[么麼]|哪|何",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.IGNORECASE | re.ASCII)


def question_word(question: str) -> str:
    """The first of the five Ws and how that it holds, in English or Chinese; else "other"."""
    found = _KIND.search(question)
    return found.lastgroup if found and found.lastgroup else "other"
