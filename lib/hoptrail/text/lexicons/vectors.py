"""Word vectors of unit length: word2vec's, or an encoder's input embeddings."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Vectors:
    def __init__(self, table: Floats, rows: Callable[[str], Sequence[int]]) -> None:
        """A word's vector is the sum of its `rows` of the table."""
        self.table, self.rows = table, rows

    @classmethod
    def from_word2vec(cls, file: Path) -> "Vectors":
        """In its text format, with or without the line of sizes."""
        numbers, vectors = dict[str, list[int]](), list[Floats]()
        with file.open(encoding="utf-8-sig") as lines:
            for word, _, values in (line.rstrip().partition(" ") for line in lines):
                if " " in values:
                    numbers.setdefault(word, [len(vectors)])
                    vectors.append(np.array(values.split(), np.float32))
        return cls(np.stack(vectors), lambda word: numbers.get(word) or numbers.get(word.lower(), []))

    @classmethod
    def from_encoder(cls, folder: Path) -> "Vectors":
        import transformers
        from safetensors import safe_open

        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        tables = []
        for file in folder.glob("*.safetensors"):
            with safe_open(file, "pt") as weights:
                names = [name for name in weights.keys() if name.endswith("word_embeddings.weight")]  # noqa: SIM118
                tables += [weights.get_tensor(name).float().numpy() for name in names]
        encode, unknown = tokenizer.backend_tokenizer.encode, tokenizer.unk_token_id

        def rows(word: str) -> list[int]:
            return [token for token in encode(f" {word.lower()}", add_special_tokens=False).ids if token != unknown]

        return cls(tables[0] - tables[0].mean(0), rows)  # Uncentred, any two of them are alike.

    def similarities(self, first: Sequence[str], second: Sequence[str]) -> Floats:
        """[first, second] cosines. A word without a vector is like itself alone."""
        same = np.array([word.lower() for word in first], object)[:, None] == [word.lower() for word in second]
        return np.where(same, np.float32(1), self._unit(first) @ self._unit(second).T)

    def _unit(self, words: Sequence[str]) -> Floats:
        vectors = np.array([self.table[list(self.rows(word))].sum(0) for word in words], np.float32)
        vectors = vectors.reshape(len(words), self.table.shape[1])
        return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
