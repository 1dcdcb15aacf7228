"""Readers for the lexicons that users bring: frames, HowNet and word vectors."""
