"""Sentences, tokens and windows, all as offsets into the original text."""
