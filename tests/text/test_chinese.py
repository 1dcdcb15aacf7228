import pytest
from hoptrail.text.sentences import split_sentences
from hoptrail.text.terms import mentions, words_of


@pytest.mark.parametrize(
    "sentences",
    [
        ["他被捕。", "1963年获释。", "iPhone很贵！", "真的吗？", "是的"],
        ["他说：“你好。”", "我说好?", "ok。"],
        ["他写了《你好！世界》一书。", "1.第一条；2.第二条。"],
    ],
)
def test_sentences_end_at_chinese_punctuation(sentences):
    text = "".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


def test_search_terms_are_pairs_of_ideographs_and_whole_latin_words():
    assert words_of("北京市的ＧＤＰ，年 iPhone15") == ["北京", "京市", "市的", "gdp", "年", "iphone15"]


def test_a_mention_may_touch_ideographs_but_not_letters():
    assert mentions("1963年", "在1963年和21963年") == [(1, 6)]
    assert mentions("XPE", "是XPE垫，XPEL") == [(1, 4)]
