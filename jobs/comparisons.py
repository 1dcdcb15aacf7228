"""Writes comparison questions, of which the public training sets at hand have few, from HotpotQA's paragraphs.

Rules read what a paragraph's opening says of its subject, and templates ask about two subjects at once. So the
questions and their labels are generated, and a few are wrong.
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from hoptrail.text.terms import title_name

_COUNTRIES = (
    "American:the United States,British:Britain,English:England,Scottish:Scotland,Welsh:Wales,Irish:Ireland,"
    "Canadian:Canada,Australian:Australia,French:France,German:Germany,Italian:Italy,Spanish:Spain,Russian:Russia,"
    "Dutch:the Netherlands,Swedish:Sweden,Norwegian:Norway,Danish:Denmark,Finnish:Finland,Polish:Poland,"
    "Czech:the Czech Republic,Austrian:Austria,Swiss:Switzerland,Belgian:Belgium,Greek:Greece,Hungarian:Hungary,"
    "Indian:India,Japanese:Japan,Chinese:China,Korean:Korea,Mexican:Mexico,Brazilian:Brazil,Argentine:Argentina,"
    "Israeli:Israel,Turkish:Turkey"
)
COUNTRIES = dict(pair.split(":") for pair in _COUNTRIES.split(","))
BRITISH = {"British", "English", "Scottish", "Welsh"}
ORDER = {
    "born": ("was born first|was born earlier|is older|is the older one", "was born later|is younger|was born last"),
    "died": ("died first|died earlier", "died later|died last|died more recently"),
    "released": (
        "was released first|came out first|was made first|is older|came first|was produced earlier",
        "was released later|came out more recently|is newer|is more recent|was released most recently",
    ),
    "founded": (
        "was founded first|was formed first|was established first|is older|has been around longer|started earlier",
        "was founded later|was formed more recently|was established later|is newer|is younger",
    ),
}
_YEAR = r"\b(1[5-9]\d\d|20[01]\d)\b"
_OPENING = re.compile(r"(?P<lead>.{3,200}?) (?:is|was|are|were) an? (?P<what>[\w ,-]+)")
_REST = re.compile(
    r",? (?:who|which|that|whose|of|in|from|for|by|at|on|with|to|as|about|best|and (?:the|an?|is|was|has|one)|known|"
    r"written|born|set|made|built|held|\w+(?<!retir)ed|starring|playing|serving|featuring|consisting)\b.*"
)
_PLACE = re.compile(
    r"\b(?:located|based|headquartered|situated) in (?:[A-Z][\w ]+, )*([A-Z][a-z]+(?: [A-Z][a-z]+)?)[.,]"
)
_DATED = {
    "released": re.compile(rf"\b(?:is an? |(?:released|published|premiered) [^.]{{0,30}}?){_YEAR}"),
    "founded": re.compile(rf"\b(?:[Ff]ounded|[Ff]ormed|[Ee]stablished|[Oo]pened|[Ll]aunched) [^.]{{0,40}}?{_YEAR}"),
}


class Subject(NamedTuple):
    title: str
    sentences: list[str]
    kinds: list[str]
    """Such as "film director". The last word is the head."""
    nationality: str | None
    place: str | None
    years: dict[str, tuple[int, int]]
    """For a key of ORDER, the year and the sentence that gives it."""

    @property
    def name(self) -> str:
        return title_name(self.title)

    @property
    def heads(self) -> list[str]:
        return [kind.split()[-1] for kind in self.kinds]

    def says(self, words: str) -> bool:
        return words.lower() in "".join(self.sentences).lower()


def subject_of(title: str, sentences: list[str]) -> Subject | None:
    if not (opening := _OPENING.match(sentences[0])):
        return None
    what = _REST.sub("", opening["what"])
    nationalities = [word for word in re.split("[ -]", what) if word in COUNTRIES]
    parts = (re.search(r"(?:\b[a-z]+ )?\b(?<!-)[a-z]{3,}$", part.strip()) for part in re.split(",| and ", what))
    kinds = [re.sub("^(former|retired|and) ", "", part[0]) for part in parts if part]
    life = re.search(r"\(.*", opening["lead"])
    years = {event: (int(year), 0) for event, year in zip(("born", "died"), re.findall(_YEAR, life[0] if life else ""))}  # noqa: B905
    if not (life and re.search(r"born|[–-] ?(\d\d? )?[A-Z]\w+ (\d\d?, )?\d{4}", life[0])):
        found = (
            (event, at, rule.search(text)) for event, rule in _DATED.items() for at, text in enumerate(sentences[:3])
        )
        years = dict([(event, (int(match[1]), at)) for event, at, match in found if match][:1])
    place, nationality = _PLACE.search(sentences[0]), nationalities[0] if len(nationalities) == 1 else None
    return Subject(title, sentences, kinds, nationality, place and place[1], years) if kinds else None


class Asker:
    """Each kind of question yields a question about the two and its answer, if it fits them."""

    def __init__(self, a: Subject, b: Subject, random: Random) -> None:
        self.a, self.b, self.random = a, b, random
        self.person = "born" in a.years

    def fill(self, templates: str, **values: str) -> str:
        first, second = self.random.sample([self.a.name, self.b.name], 2)
        which = self.pick("Who|Who|Which|Which {k}" if self.person else "Which|Which {k}|Which {k}|What {k}")
        shared = [head for head in self.a.heads if head in self.b.heads] or ["person" if self.person else "one"]
        values |= {"Are": self.pick("Are|Are|Were"), "which": which.format(k=shared[0])}
        return self.pick(templates).format(a=first, b=second, **values)

    def pick(self, choices: str) -> str:
        return self.random.choice(choices.split("|"))

    def either(self, predicate: str) -> str:
        question = self.fill(
            "{which} {p}, {a} or {b}?|" * 4 + "Between {a} and {b}, {which} {p}?|{a} or {b}, {which} {p}?", p=predicate
        )
        return re.sub(", Wh(?=(o|ich|at) )", ", wh", question)

    def trait(self) -> tuple[str, bool | None]:
        """Something that `a` is, and whether `b` is too. None where its paragraph leaves that open."""
        a, b, kind = self.a, self.b, self.random.choice(self.a.kinds)
        kind = kind if self.random.random() < 0.5 else kind.split()[-1]
        holds = any(f" {other}".endswith(f" {kind}") for other in b.kinds) or (
            None if b.says(kind.split()[0][:-2]) else False
        )
        if a.nationality and b.nationality and self.random.random() < 0.4:
            return f"{a.nationality} {kind}", holds and self.compatriots()
        return kind, holds

    def compatriots(self) -> bool | None:
        both = {self.a.nationality, self.b.nationality}
        return None if None in both or (len(both) == 2 and both <= BRITISH) else len(both) == 1

    def both_are(self) -> Iterator[tuple[str, bool | None]]:
        trait, holds = self.trait()
        plural = re.sub("(?<=[^aeiou])ys$", "ies", re.sub("(?<=[sxh])s$", "es", f"{trait}s"))
        yield (
            self.fill(
                "{Are} {a} and {b} both {t}?|{Are} both {a} and {b} {t}?|{Are} {a} and {b} both {t}?|"
                "{Are} {a} and {b} {t}?",
                t=plural,
            ),
            holds,
        )

    def same_country(self) -> Iterator[tuple[str, bool | None]]:
        if nationality := self.a.nationality:
            templates = (
                "{Are} {a} and {b} of the same nationality?|Do {a} and {b} have the same nationality?|"
                "{Are} {a} and {b} from the same country?|{Are} {a} and {b} both {n}?|"
                "{Are} both {a} and {b} {n}?|{Are} {a} and {b} both from {c}?"
            )
            yield self.fill(templates, n=nationality, c=COUNTRIES[nationality]), self.compatriots()

    def same_place(self) -> Iterator[tuple[str, bool | None]]:
        if (place := self.a.place) and self.b.place and "United" not in place + self.b.place:
            holds = place == self.b.place or (None if self.b.says(place) or self.a.says(self.b.place) else False)
            templates = (
                "Are {a} and {b} both located in {p}?|Are both {a} and {b} based in {p}?|Are {a} and {b} both in {p}?"
            )
            yield self.fill(templates, p=place), holds

    def same_kind(self) -> Iterator[tuple[str, bool | None]]:
        holds = self.a.heads[0] in self.b.heads or (None if any(map(self.b.says, self.a.heads)) else False)
        work = (
            "Do {a} and {b} have the same profession?|Did {a} and {b} share an occupation?|"
            "{Are} {a} and {b} known for the same type of work?"
        )
        yield self.fill(work if self.person else "Are {a} and {b} the same kind of thing?"), holds

    def which_is(self) -> Iterator[tuple[str, str]]:
        trait, holds = self.trait()
        if self.compatriots() is False and self.random.random() < 0.5:
            yield (
                self.either(self.pick(f"is {self.a.nationality}|is from {COUNTRIES[self.a.nationality]}")),
                self.a.name,
            )
        elif holds is False:
            negated = self.random.random() < 0.1
            article = "an" if trait[0].lower() in "aeiou" else "a"
            yield (
                self.either(f"{self.pick('is|was')}{' not' * negated} {article} {trait}"),
                (self.a, self.b)[negated].name,
            )

    def in_common(self) -> Iterator[tuple[str, str]]:
        if shared := [k for k in self.a.kinds if k in self.b.kinds] or [h for h in self.a.heads if h in self.b.heads]:
            work = (
                "What profession do {a} and {b} have in common?|Which occupation did {a} and {b} share?|" * self.person
            )
            yield self.fill(work + "{a} and {b} are both what?|What do {a} and {b} have in common?"), shared[0]

    def in_order(self, event: str) -> Iterator[tuple[str, str]]:
        early, late = sorted((self.a, self.b), key=lambda subject: subject.years[event])
        if early.years[event][0] != late.years[event][0]:
            later = self.random.random() < 0.35
            yield self.either(self.pick(ORDER[event][later])), (early, late)[later].name


def questions(subjects: list[Subject], count: int, random: Random) -> Iterator[dict[str, object]]:
    groups = defaultdict(list)
    keys: list[Callable[[Subject], object]] = [
        lambda s: s.heads[0],
        lambda s: s.heads[-1],
        lambda s: (s.nationality, "born" in s.years),
        lambda s: "born" in s.years,
        lambda s: s.place,
        lambda s: bool(s.place),
    ]
    for subject in subjects:
        for number, key in enumerate(keys):
            groups[number, key(subject)].append(subject)
    shares = {"both_are": 22, "same_country": 10, "same_place": 3, "same_kind": 3, "which_is": 9, "in_common": 5}
    shares |= {"born": 22, "died": 3, "released": 11, "founded": 12}
    for number, kind in enumerate(random.choices(list(shares), list(shares.values()), k=count)):
        wanted, found = random.random() < 0.5, None  # Each kind gets as many of yes as of no.
        while found is None:
            a, by = random.choice(subjects), random.randrange(len(keys))
            b = random.choice(groups[by, keys[by](a)])
            if a.name in b.name or b.name in a.name or ("born" in a.years) != ("born" in b.years):
                continue
            if kind in ORDER and not (kind in a.years and kind in b.years):
                continue
            asker = Asker(a, b, random)
            asked = asker.in_order(kind) if kind in ORDER else getattr(asker, kind)()
            found = next(((q, answer) for q, answer in asked if isinstance(answer, str) or answer is wanted), None)
        question, answer = found
        facts = [(s, s.years[kind][1] if kind in ORDER else 0) for s in (a, b)]
        yield {
            "_id": f"comparison-{number}",
            "question": question,
            "answer": answer if isinstance(answer, str) else ("no", "yes")[answer],
            "context": [[s.title, s.sentences[: at + random.choice([1, 1, 1, 2, 3])]] for s, at in facts],
            "supporting_facts": [[s.title, at] for s, at in facts],
            "generated_by": "rules",
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hotpot", type=Path, help="HotpotQA training questions, with their distractors")
    parser.add_argument("out", type=Path)
    parser.add_argument("--count", type=int, default=9_000)
    arguments = parser.parse_args()
    paragraphs = {
        title: text for record in json.loads(arguments.hotpot.read_bytes()) for title, text in record["context"]
    }
    subjects = [subject for item in paragraphs.items() if item[1] and (subject := subject_of(*item))]
    arguments.out.parent.mkdir(parents=True, exist_ok=True)
    arguments.out.write_text("".join(json.dumps(q) + "\n" for q in questions(subjects, arguments.count, Random(0))))
    print(f"{arguments.count} questions about {len(subjects)} subjects in {arguments.out}")


if __name__ == "__main__":
    main()
