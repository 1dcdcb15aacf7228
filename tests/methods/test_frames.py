import json
import re
from dataclasses import replace
from random import Random

import hoptrail
import pytest
import torch
from hoptrail.engine.job_file import load_job
from hoptrail.errors import HoptrailError, UsageError
from hoptrail.formats import parse_record
from hoptrail.methods.frames import entity_graph
from hoptrail.methods.frames.lexicons import LexiconSettings, load_lexicons
from hoptrail.methods.frames.quantities import ask_quantity
from hoptrail.methods.frames.queries import as_query, bare_answer, with_echo
from hoptrail.methods.frames.reasoning import Entities, GraphReasoning
from hoptrail.methods.frames.selection import relevance, select
from hoptrail.methods.frames.settings import GraphSettings, ReasoningSettings, SelectionSettings
from hoptrail.methods.labels import answer_sentences
from hoptrail.nn.batch import Batch
from hoptrail.nn.spans import decode_span
from hoptrail.records import ROOT, Annotation, Document, Example, Word
from hoptrail.text.sentences import split_sentences
from hoptrail.text.windows import Layout
from support import recipes, world
from support.plain_training import CPU, train_model

RELATION = '<frameRelation subFrameName="{}" superFrameName="{}"/>'
FRAMENET = '<x xmlns="http://framenet.icsi.berkeley.edu">{}</x>'
TARGET = {"start": 1, "end": 2}
FILES = {
    "framenet/frRelation.xml": FRAMENET.format("".join(RELATION.format(*pair) for pair in ("AB", "CB", "CD"))),
    "framenet/luIndex.xml": FRAMENET.format('<lu frameName="A" name="army.n"/><lu frameName="C" name="soldier.n"/>'),
    "words.json": json.dumps({"A": ["军队"], "C": ["士兵"], "D": ["武器"]}),
    "cfn.json": json.dumps([{"frame": "死亡", "text": t, "target": TARGET} for t in ("他阵亡了", "他牺牲了")]),
    "hownet/whole.dat": "0 entity|实体 0\n1 human|人 0\n2 animal|兽 0\n3 event|事件 3\n",
    "hownet/glossary.dat": "士兵 N human|人,military|军\n战士 N human|人,military|军\n"
    "马 N animal|兽\n跑 V event|事件\n",
    "vectors.txt": "3 2\n士兵 1 0\n战士 0.9 0.1\n马 0 1\n",
}
NAMED = {
    "framenet": "framenet",
    "frame_words": "words.json",
    "cfn": "cfn.json",
    "hownet": "hownet",
    "vectors": "vectors.txt",
}


@pytest.fixture
def files(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    return LexiconSettings(folder=str(tmp_path), **NAMED)


@pytest.fixture
def lexicons(files):
    return load_lexicons(files, 2)


def example(question, text):
    """Words stand between spaces. 骑 is a verb that governs its sentence's other words, which are nouns."""

    def annotated(spaced):
        words, start = [], 0
        for sentence in spaced.split("|"):
            parts = sentence.split()
            verb = len(words) + parts.index("骑") if "骑" in parts else ROOT
            for part in parts:
                tag = {"骑": "VERB", "。": "PUNCT"}.get(part, "NOUN")
                words.append(Word(start, start := start + len(part), tag, ROOT if part == "骑" else verb))
        return spaced.replace(" ", "").replace("|", ""), Annotation(tuple(words), (), ())

    (question, asked), (text, annotation) = annotated(question), annotated(text)
    return Example(
        question, (Document(text, sentences=split_sentences(text), annotation=annotation),), annotation=asked
    )


def test_frames_match_within_two_relations_in_every_lexicon(lexicons):
    assert lexicons.frames.matches(["军队", "阵亡", "Army"], ["士兵", "武器", "牺牲", "soldiers"]).tolist() == [
        [True, False, False, True],
        [False, False, True, False],
        [True, False, False, True],
    ]


def test_hownet_similarity_falls_with_distance_in_the_tree(lexicons):
    same, sibling, apart, unknown = (lexicons.hownet.similarity("士兵", word) for word in ("战士", "马", "跑", "无"))
    assert same == pytest.approx(1)
    assert sibling == pytest.approx(1.6 / 3.6 * (0.5 + 0.2 * 0.5))
    assert sibling > apart > unknown == 0


def test_a_sentence_is_selected_by_its_words_or_by_its_frames(lexicons):
    scores = relevance(example("士兵 的", "战士 。|军队 军队 。|马 的 。"), lexicons, SelectionSettings())
    assert list(scores.values()) == [0.5, 0.5, 0]
    assert select(scores, 0.1) == ((0, 0), (0, 1))


@pytest.mark.parametrize("text", ["士兵 。|士兵 。", "马 。|马 。", "。|马 。"])
def test_equal_scores_select_every_sentence(lexicons, text):
    given = example("士兵", text)
    assert select(relevance(given, lexicons, SelectionSettings()), 0.1) == given.selection


def test_the_graph_has_five_kinds_of_edge_whose_weights_add_up(lexicons):
    given = example("马 草", "士兵 骑 马 。|战士 草 。|马 。")
    graph = entity_graph.entity_graph(given, {}, lexicons, GraphSettings())
    assert [given.documents[0].text[start:end] for _, start, end in graph.nodes] == ["士兵", "马", "战士", "草", "马"]
    edges = {kind: {(a, b) for a, b, r in zip(*graph[:3], strict=True) if r == kind} for kind in range(5)}
    assert edges == {
        entity_graph.SAME_SENTENCE: {(0, 1), (2, 3)},
        entity_graph.SAME_ENTITY: {(1, 4)},
        entity_graph.KEY_ENTITY: {(0, 1), (1, 2), (1, 3), (1, 4), (0, 4), (2, 4), (3, 4)},
        entity_graph.DEPENDENCY: {(0, 1)},
        entity_graph.SIMILAR: {(0, 2)},
    }
    layout = Layout(world.wordpiece().backend_tokenizer, 64, 8)
    batch = Batch(layout.read(replace(given, graph=graph), [[0]], {(0, 0)}), CPU)
    for settings, weight in (({}, 3), ({"edges": {"dependency": 0}}, 1.5), ({"weighted": False}, 1)):
        assert Entities.of(batch, ReasoningSettings(**settings)).weights.tolist() == [weight] * 2

    torch.manual_seed(0)
    tokens, layers = torch.randn(sum(batch.token_counts), 8), GraphReasoning(8, ReasoningSettings(width=8))
    assert not layers(tokens, batch).any()
    torch.nn.init.normal_(layers.span.weight)
    weighted, layers.settings = layers(tokens, batch), ReasoningSettings(width=8, weighted=False)
    assert not torch.allclose(weighted, layers(tokens, batch), atol=1e-7, rtol=0)


def test_a_lexicon_in_another_format_is_named(files, tmp_path):
    (tmp_path / "cfn.json").write_text('{"A": ["军队"]}')
    with pytest.raises(HoptrailError, match=r"cfn\.json: not in the expected format"):
        load_lexicons(files, 2)


def test_the_full_method_never_runs_without_its_own_lexicons(encoder, tmp_path, monkeypatch):
    recipe, model, moved = recipes.frames(tmp_path), tmp_path / "model", tmp_path / "moved"
    (tmp_path / "job.yaml").write_text(json.dumps(recipe | {"output": "o", "data": {"train": "t", "dev": "d"}}))
    train_model(model, recipe["stages"], world.records(10), 1, "frames", load_job(tmp_path / "job.yaml").prepare)
    moved.mkdir()
    (tmp_path / "words.json").rename(moved / "words.json")
    load_lexicons.cache_clear()
    with pytest.raises(HoptrailError, match=r"words\.json: no such file"):
        hoptrail.load(model)
    monkeypatch.setenv("HOPTRAIL_LEXICONS", str(moved))
    assert hoptrail.load(model).answer("Which river?", ["It lies on the river Dove."]).answer
    (moved / "words.json").write_text("{}")
    load_lexicons.cache_clear()
    with pytest.raises(HoptrailError, match="not those that the model was trained with"):
        hoptrail.load(model)


def test_a_question_rewritten_as_a_query_keeps_its_answer_in_its_supporting_sentence():
    record = {
        "question": "《星河》这本书的作者在哪一年获得了文学奖？",
        "context": "他是作家。他在1999年获奖。他住在杭州。",
    }
    given = parse_record(record | {"answers": [{"text": "1999年", "answer_start": 7}]}, None, 0, True)
    rewritten = [with_echo(as_query(given, Random(seed)), Random(seed)) for seed in range(40)]
    for query in rewritten:
        assert len(query.question) < len(given.question)
        assert answer_sentences(query) == list(query.supporting_facts) == [(0, 1)]
        assert query.documents[0].text[slice(*query.documents[0].sentences[2])] == "他住在杭州。"
    assert any(query.question in query.documents[0].text for query in rewritten)


@pytest.mark.parametrize(
    ("question", "answer", "bare"),
    [
        ("果园的总面积是多少？", "总面积为8亩。", "8亩"),
        ("果园的总面积是多少？", "总面积18.5亩", "18.5亩"),
        ("这种鸟分布在哪里？", "它分布于云南", "云南"),
        ("杭州最老的医院是哪家？", "杭州广济医院", "杭州广济医院"),
        ("为什么停用v1？", "v10有缺陷", "v10有缺陷"),
    ],
)
def test_a_querys_answer_does_not_restate_it(question, answer, bare):
    assert bare_answer(Example(question, (), answers=(answer,))) == bare


def test_a_generated_query_asks_for_a_whole_quantity_of_its_supporting_sentence():
    passage = {"title": "青山桥 (杭州)", "text": "青山桥于1987年5月通车。桥面长2,716米。它很有名。"}
    given = parse_record({"question": "为什么？", "documents": [passage], "answers": ["很有名"]}, None, 0, True)
    asked = [query for seed in range(200) if (query := ask_quantity(given, Random(seed)))]
    for query in asked:
        assert query.question.startswith("青山桥")
        assert query.supporting_facts[0] in answer_sentences(query)
    unchanged = [query for query in asked if query.documents == given.documents]
    assert {query.answers for query in unchanged} == {("1987年5月",), ("2,716米",)}
    assert all(re.search("时|日期|几号", query.question) for query in unchanged if "年" in query.answers[0])
    assert any("多少钱" in query.question for query in asked)


def test_an_echo_cost_leaves_the_questions_words_out_of_the_answer():
    given = parse_record({"question": "Which river?", "documents": ["The river Dove"]}, None, 0, False)
    (reading,) = Layout(world.wordpiece().backend_tokenizer, 64, 8).read(given, [[0]])
    scores = torch.zeros(len(reading.tokens), 2)
    scores[-3, 0], scores[-2] = 5.2, 5
    assert [decode_span(scores, reading, 5, cost).text for cost in (0, 0.4)] == ["river Dove", "Dove"]


def test_reasoning_without_a_graph_is_refused():
    with pytest.raises(UsageError, match=r"needs `prepare\.graph`"):
        load_job("jobs/frames-cpu.yaml", ["stages.answer.reasoning={}"])
