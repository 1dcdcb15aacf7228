import pytest
from hoptrail.engine.default_models import default_for
from hoptrail.formats import parse_record
from hoptrail.records import Document
from hoptrail.text.questions import question_word
from hoptrail.text.transcripts import as_dialogue

CHAT = "Ana: Is the build red?\nBen: Yes, since 10:30.\nSee https://example.com\nAna: Thanks."


def test_a_heading_times_and_wrapped_lines_leave_the_utterances_whole():
    text = "# Stand-up\r\n\r\n[09:01] Ana Ruiz: Done: the build.\r\nIt is green.\r\n"
    text += "Ben (09:02): 好\r\n**Cho:** Hi\r\n傅老：好的：再见"
    found = as_dialogue(Document(text))
    assert found.speakers == ("", "Ana Ruiz", "Ben", "Cho", "傅老")
    assert text[slice(*found.sentences[1])] == "[09:01] Ana Ruiz: Done: the build.\r\nIt is green."


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ({"documents": [CHAT]}, "dialogue-en"),
        ({"utterances": [{"speaker": "Ana", "text": "Hello"}]}, "dialogue-en"),
        ({"documents": [CHAT, CHAT]}, "multihop-en"),
        ({"documents": ["Name: Ana\nTeam: Search\nCity: Riga\n" * 3]}, "multihop-en"),
        ({"documents": ["Q: Is it free?\nA: Yes.\nQ: Always?\nA: No."]}, "multihop-en"),
        ({"documents": ["Note: it rains.\nThe end is near.\nNote: it pours."]}, "multihop-en"),
        ({"supports": ["Elgin is a town."], "candidates": ["Elgin"]}, "chains-en"),
        ({"question": "Who founded 小米?", "documents": []}, "multihop-en"),
        ({"question": "iPhone 15 Pro Max多少钱", "documents": []}, "reader-zh"),
        ({"question": "Doctor Who的主演是谁？", "documents": [CHAT]}, "reader-zh"),
    ],
)
def test_a_question_goes_to_the_model_for_its_language_and_kind(record, name):
    assert default_for(parse_record({"question": "Who?", **record}, None, 0, False)) == name


def test_a_dialogue_that_went_through_a_table_is_read_as_the_clean_one():
    def read(speaker, text, parent, child):
        record = {"question": "Who?", "utterances": [{"speaker": speaker, "text": text}, "Hi"]}
        return parse_record(record | {"links": [{"parent": parent, "child": child}]}, None, 0, True)

    assert read(" 7 ", None, "0", 1.0) == read(7, "", 0, 1)


def test_question_words_in_both_languages():
    questions = [
        "Whose is it?",
        "What time is it?",
        "他为什么走？",
        "他什么时候走？",
        "在哪里？",
        "怎么办？",
        "是什么？",
        "Is it?",
    ]
    assert list(map(question_word, questions)) == ["who", "when", "why", "when", "where", "how", "what", "other"]
