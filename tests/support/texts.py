"""Text made of the pieces that have broken other readers."""

from hypothesis import strategies as st

# fmt: off
PIECES = [
    "river", "Eden", " ", "  ", ". ", "\n", "\r\n\r\n", "é", "e\u0301", "👩‍👩‍👧", "[SEP]", "</s>", "汉字", "。", "Ａ１",
    "\u00a0", "\u200b", "İ", "ﬁ", "\0", "# ", "\nBell: ", "：",
]
# fmt: on
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40).map("".join)
