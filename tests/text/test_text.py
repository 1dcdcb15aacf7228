import numpy as np
import pytest
from hoptrail.formats import parse_record
from hoptrail.text.passages import Passages
from hoptrail.text.sentences import LONGEST_SENTENCE, join_sentences, split_sentences
from hoptrail.text.windows import NOWHERE, Layout
from hypothesis import given
from hypothesis import strategies as st
from support import world

TOKENIZERS = [world.wordpiece().backend_tokenizer, world.byte_level().backend_tokenizer]


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


def example(*documents):
    return parse_record({"question": "river", "documents": documents}, None, 0, labels=False)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_headings_and_list_items_are_sentences_and_wrapped_lines_are_not(newline):
    text = "# Mills\nSt. Ives had 2.5 mills\nin 1900. One is left.\n\n1. Fox Mill\n- Bell Mill".replace("\n", newline)
    assert sentences(text) == [
        "# Mills",
        f"St. Ives had 2.5 mills{newline}in 1900.",
        "One is left.",
        "1. Fox Mill",
        "- Bell Mill",
    ]


@given(st.text(st.sampled_from('aB .!?\n\r"é汉。👩\u0301#-1'), max_size=200) | st.text(max_size=50))
def test_sentences_hold_all_the_text_once(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())


def test_text_without_punctuation_is_cut_into_bounded_sentences():
    assert max(map(len, sentences("word " * 2_000))) <= LONGEST_SENTENCE


def test_given_sentences_keep_their_indices_even_when_blank():
    assert join_sentences(["One.", " ", " Two."]) == ("One.  Two.", ((0, 4), (5, 5), (6, 10)))


@given(st.integers(1, 200), st.integers(32, 80), st.integers(0, 100), st.sampled_from(TOKENIZERS))
def test_windows_fit_and_give_each_context_token_exactly_one_vector(words, window, overlap, tokenizer):
    (reading,) = Layout(tokenizer, window, overlap).read(example("mill " * words), [(0,)])
    slots = np.concatenate([each.slots for each in reading.windows])
    owners = np.bincount(slots[slots != NOWHERE], minlength=len(reading.tokens))
    assert (owners[reading.tokens["node"] > 0] == 1).all()
    assert (owners[reading.tokens["node"] <= 0] == len(reading.windows)).all()
    for each in reading.windows:
        assert len(each.ids) <= window
        assert (each.ids[each.slots != NOWHERE] == reading.tokens["id"][each.slots[each.slots != NOWHERE]]).all()


@pytest.mark.parametrize("tokenizer", TOKENIZERS)
def test_one_long_document_repeats_only_the_overlap_and_a_pair_fills_its_windows(tokenizer):
    layout = Layout(tokenizer, 128, 16)
    alone, pair = layout.read(example("mill " * 130, "town"), [(0,), (0, 1)])
    repeated = (alone.tokens["node"] <= 0).sum() + 16
    assert 0 <= alone.cost - len(alone.tokens) - (len(alone.windows) - 1) * repeated < len(alone.windows) > 1
    assert {len(window.ids) for window in pair.windows} == {128}


@pytest.mark.parametrize("tokenizer", TOKENIZERS)
def test_a_separator_written_in_a_document_is_text(tokenizer):
    layout = Layout(tokenizer, 64, 8)
    tokens = layout.read(example("a [SEP] b </s> c"), [(0,)])[0].tokens
    assert layout.closing["id"][0] not in tokens["id"][tokens["node"] > 0]


def test_passages_hold_every_sentence_and_keep_a_heading_with_its_text():
    whole = example("Short.", "".join(f"# Part {n}\n\n" + "It has a red roof. " * 50 + "\n\n" for n in range(4)))
    passages = Passages.of(whole)
    restored = [
        (start + origin.offset, end + origin.offset)
        for document, origin in zip(passages.example.documents[1:], passages.origins[1:], strict=True)
        for start, end in document.sentences
    ]
    assert tuple(restored) == whole.documents[1].sentences
    assert [d.text[:13] for d in passages.example.documents if "#" in d.text] == [
        f"# Part {n}\n\nIt " for n in range(4)
    ]


@pytest.mark.parametrize(("filler", "kept"), [(25, 27), (900, 32)])
def test_a_question_longer_than_the_overlap_allows_keeps_both_ends_and_all_the_text(filler, kept):
    tokenizer = world.wordpiece()
    example = parse_record({"question": f"mill {'a ' * filler}river", "documents": ["town " * 150]}, None, 0, False)
    (reading,) = Layout(tokenizer.backend_tokenizer, 64, 40).read(example, [(0,)])
    words = tokenizer.convert_ids_to_tokens(reading.tokens["id"].tolist())
    assert words == ["[CLS]", "mill", *["a"] * (kept - 2), "river", "[SEP]", *["town"] * 150, "[SEP]"]
    assert max(len(window.ids) for window in reading.windows) <= 64
