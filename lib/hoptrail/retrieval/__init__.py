"""A corpus as passages under one BM25 index of words and names, and hop-by-hop search over it."""
