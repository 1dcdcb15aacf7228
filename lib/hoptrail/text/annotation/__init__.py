"""Words, parts of speech, entities, noun phrases and dependencies, from stanza or spaCy."""
