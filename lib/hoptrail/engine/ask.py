"""One question over files and folders, or over an index, answered in this process."""

import os

from hoptrail.engine import inputs
from hoptrail.engine.corpus import open_index
from hoptrail.engine.documents import list_documents
from hoptrail.engine.models import load
from hoptrail.errors import UsageError
from hoptrail.formats import fields, parse_record
from hoptrail.formats.documents import document_records, parse_document
from hoptrail.methods.calibration import Policy
from hoptrail.records import Document, Prediction


def ask(
    question: str,
    paths: inputs.Paths = (),
    model: str | os.PathLike[str] | None = None,
    *,
    corpus: str | os.PathLike[str] | None = None,
    min_confidence: float = 0.0,
    always_answer: bool = False,
) -> Prediction:
    """Answers from text files, document tables and folders of them, or from the index `corpus`."""
    policy = Policy(min_confidence, always_answer)
    if bool(paths) == (corpus is not None):
        raise UsageError("give either documents or --corpus")
    example = parse_record({"question": question, "documents": read_documents(paths) if paths else []}, None, 0, False)
    index = None if corpus is None else open_index(corpus)
    return load(model).predict([example], policy, index)[0]


def read_documents(paths: inputs.Paths) -> list[Document]:
    documents, characters = [], 0
    for file in list_documents(paths).files:
        with file.location.open() as opened:
            for raw in document_records(opened, str(file.location)):
                documents.append(parse_document(raw, str(file.location)))
                characters += len(documents[-1].text)
                if characters > fields.MOST_CHARACTERS or len(documents) > fields.MOST_DOCUMENTS:
                    raise UsageError(
                        f"over {fields.MOST_DOCUMENTS:,} documents or {fields.MOST_CHARACTERS:,} characters; "
                        "run `hoptrail index` on them, and ask with --corpus"
                    )
    return documents
