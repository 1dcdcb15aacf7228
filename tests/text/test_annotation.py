import importlib.util
from dataclasses import replace

import pytest
from hoptrail.errors import HoptrailError
from hoptrail.formats import parse_record
from hoptrail.records import ROOT, Document, Example, Word
from hoptrail.text.annotation.annotator import LONGEST_PIECE, Annotator, noun_phrases
from hoptrail.text.annotation.pipelines import AnnotatorSettings, load_pipeline
from hoptrail.text.sentences import join_sentences
from support import tiny_stanza

BOTH = ("entities", "syntax")
SENTENCES = {"en": ["Ashby borders Elgin.", "\n Carlow borders Hexham."], "zh": ["北京邻近上海。", "南京邻近西安。"]}


@pytest.fixture(scope="module", params=["stanza-en", "stanza-zh", "spacy-en", "spacy-zh"])
def settings(request, tmp_path_factory):
    name, language = request.param.split("-")
    if name == "spacy":
        pytest.importorskip(f"{language}_core_web_sm")
        return AnnotatorSettings(name=name, language=language)
    folder = tiny_stanza.save_models(tmp_path_factory.mktemp("stanza"), {"zh": "zh-hans"}.get(language, language))
    return AnnotatorSettings(language=language, model=str(folder))


def document(sentences):
    text, spans = join_sentences(sentences)
    return Document(text, sentences=spans)


def annotate(settings, sentences, layers=BOTH):
    given = document(sentences)
    return given.text, Annotator(load_pipeline(settings, layers, False)).annotate([given])[0]


def test_every_layer_points_into_the_original_text(settings):
    text, (words, entities, phrases) = annotate(settings, SENTENCES[settings.language])
    first, verb, second = {"en": ("Carlow", "borders", "Hexham"), "zh": ("南京", "邻近", "西安")}[settings.language]
    assert [text[word.start : word.end] for word in words[4:7]] == [first, verb, second]
    assert all(word.pos and word.relation for word in words)
    assert second in [text[start:end] for start, end, _ in entities]
    assert any(second in text[start:end] for start, end in phrases)


def test_a_given_sentence_stays_one_tree(settings):
    _, (words, _, _) = annotate(settings, ["".join(SENTENCES[settings.language])] * 2)
    half = len(words) // 2
    assert sum(word.head == ROOT for word in words) == 2
    assert all(word.head == ROOT or (word.head < half) == (at < half) for at, word in enumerate(words))


def test_only_the_layers_asked_for_are_run(settings):
    _, found = annotate(settings, SENTENCES[settings.language], ("entities",))
    assert found.entities
    assert not any(word.pos or word.relation for word in found.words)
    assert annotate(settings, SENTENCES[settings.language], ("syntax",))[1].entities == ()


def test_a_sentence_of_a_thousand_words_is_parsed_in_pieces(settings):
    text, (words, _, _) = annotate(
        settings, [SENTENCES[settings.language][0].replace(".", " ").replace("。", "，") * 334]
    )
    assert "".join(text[word.start : word.end] for word in words) == "".join(text.split())
    assert max(abs(word.start - words[word.head].start) for word in words if word.head != ROOT) < LONGEST_PIECE


def test_a_shared_paragraph_is_annotated_once_and_survives_a_shard(settings):
    pipeline, seen = load_pipeline(settings, BOTH, False), []
    annotator = Annotator(lambda sentences: seen.extend(sentences) or pipeline(sentences))
    example = Example("?", (document(SENTENCES[settings.language]), document([" "])))
    annotated = [*annotator([example, example]), *annotator([replace(example, id="later")])]
    assert sorted(seen) == sorted(["?", *map(str.strip, SENTENCES[settings.language])])
    assert annotated[0].documents == annotated[2].documents
    assert Example.from_row(annotated[0].to_row()) == annotated[0]


def test_text_without_words_is_no_obstacle(settings):
    example = parse_record({"question": "\u200b", "documents": ["\0", "👩‍👩‍👧", ""]}, None, 0, False)
    (annotated,) = Annotator(load_pipeline(settings, BOTH, False))([example])
    assert annotated.documents[2].annotation.words == ()


def test_a_noun_phrase_is_a_noun_with_its_adjoining_modifiers():
    tree = [
        ("DET", 3, "det"),
        ("ADJ", 3, "amod"),
        ("NOUN", 3, "compound"),
        ("NOUN", 4, "nsubj"),
        ("VERB", ROOT, "root"),
    ]
    words = [
        Word(2 * at, 2 * at + 1, *rest) for at, rest in enumerate([*tree, ("PROPN", 4, "obj"), ("PROPN", 5, "flat")])
    ]
    assert noun_phrases(words) == ((2, 7), (10, 13))


def test_a_missing_annotator_gives_the_command_that_installs_it(tmp_path, monkeypatch):
    with pytest.raises(HoptrailError, match=r'stanza\.download\("zh", model_dir='):
        AnnotatorSettings(language="zh", model=str(tmp_path)).check()
    with pytest.raises(HoptrailError, match="python -m spacy download en_core_web_lg"):
        AnnotatorSettings(name="spacy", model="en_core_web_lg").check()
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(HoptrailError, match="pip install spacy spacy-pkuseg"):
        AnnotatorSettings(name="spacy", language="zh").check()
