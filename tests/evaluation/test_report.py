"""The report in a real browser, and the figures that it shows."""

from dataclasses import replace

import pytest
from hoptrail.evaluation.confidence import Outcomes
from hoptrail.evaluation.report import render
from hoptrail.evaluation.scores import Gold
from hoptrail.records import Evidence, Link, Prediction
from playwright.sync_api import expect, sync_playwright
from support.processes import program

MARKUP = '</script><img src=x onerror="window.ran=1"><script>window.ran=1</script>{{ 7 * 7 }}&amp;'
QUIET = ["--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"]


def prediction(number, answer, confidence, question="Which river?"):
    if answer is None:
        return Prediction(str(number), question, "q.jsonl", number, None, "none", confidence)
    text = f"👩‍👩‍👧 e\u0301 lies on {answer} today."
    start = 100 + text.index(answer)
    evidence = (Evidence(0, None, question, 0, 0, 5, "Mill.", 1.0), Evidence(1, "t.md", "", 3, 100, 0, text, 1.0))
    span = (1, "t.md", start, start + len(answer))
    return Prediction(str(number), question, "q.jsonl", number, answer, "span", confidence, *span, evidence)


def gold(number, answers, question="Which river?", kind="bridge"):
    return Gold.parse({"id": number, "question": question, "answers": answers, "type": kind})


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.endswith("/report.html") or faults.append(request.url))

    def show(predictions, golds=None, name="run"):
        (tmp_path / "report.html").write_text(render(name, predictions, 0, golds), "utf-8")
        page.goto((tmp_path / "report.html").as_uri())
        expect(page.locator("#status")).not_to_have_text("Loading…", timeout=60_000)
        return page

    yield show
    page.close()
    assert faults == []


def test_users_text_stays_text_and_the_answer_is_highlighted(show):
    page = show([prediction(0, MARKUP, 0.5, MARKUP)], [gold(0, [MARKUP + " x"], MARKUP, MARKUP)], MARKUP)
    for place in ("h1", "article h2", "article strong", "mark", ".source >> nth=0", "#scores th[scope=row] >> nth=1"):
        assert page.locator(place).text_content() == MARKUP
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_errors_are_sorted_by_kind_and_each_kind_can_be_browsed(show):
    cases = {
        "right": ("the Dove", ["Dove"]),
        "incomplete": ("Dove", ["river Dove"]),
        "wrong yes/no": ("yes", ["no"]),
        "wrong entity": ("Aire", ["Dove"]),
        "no answer given": (None, ["Dove"]),
        "answered, but there is no answer": ("Dove", []),
    }
    page = show(
        [prediction(number, answer, number / 6) for number, (answer, _) in enumerate(cases.values())],
        [gold(number, answers) for number, (_, answers) in enumerate(cases.values())],
    )
    assert page.locator("#outcomes th").all_text_contents() == list(cases)
    assert page.locator("#scores tr:has(th:text-is('All')) td").all_text_contents() == ["6", "16.7", "27.8"]
    assert page.locator("svg").count() == 2
    for number, kind in enumerate(cases):
        page.select_option("#kind", kind)
        expect(page.locator("article")).to_contain_text([f"id {number}"])


def test_a_run_of_100_000_questions_is_searched_filtered_and_paged(show):
    page = show([prediction(number, f"River{number}x", number / 100_000) for number in range(100_000)])
    status = page.locator("#status")
    expect(status).to_have_text("1–50 of 100,000")
    page.click("#next")
    expect(page.locator("mark").first).to_have_text("River50x")
    page.fill("#least", "0.9")
    expect(status).to_have_text("1–50 of 10,005")  # Confidence is shown to four places.
    page.fill("#search", "TODAY river99999x")
    expect(page.locator("mark")).to_have_text(["River99999x"])
    page.fill("#most", "0.95")
    expect(status).to_have_text("Nothing matches")


def test_each_arc_joins_the_two_utterances_of_its_link(show):
    utterances = ("Ana: " + "Which river is it? " * 30, f"Cho: {MARKUP}", "Ben: Dove")
    links = (Link(0, 1, MARKUP), Link(0, 2, "QAP"))
    page = show([replace(prediction(0, "Dove", 0.5), speaker=MARKUP, utterance=2, links=links, utterances=utterances)])
    lines, arcs = ([item.bounding_box() for item in page.locator(name).all()] for name in (".dialogue p", ".arc"))
    for (parent, child, _), arc in zip(links, arcs, strict=True):
        assert arc["y"] == pytest.approx(lines[parent]["y"] + 11, abs=4)
        assert arc["y"] + arc["height"] == pytest.approx(lines[child]["y"] + 11, abs=4)
    assert page.locator(".dialogue p").nth(1).text_content() == f"Cho: {MARKUP}{MARKUP}"
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_calibration_error_auroc_and_coverage_on_a_worked_case():
    outcomes = Outcomes([1.0, 0.9, 0.2, 0.2], [True, False, True, False])
    assert outcomes.calibration_error() == pytest.approx((abs(0.95 - 0.5) + abs(0.2 - 0.5)) / 2)
    assert outcomes.auroc() == (2 + 0.5) / 4
    assert outcomes.precision_by_coverage() == [(0.25, 1.0), (0.5, 0.5), (1.0, 0.5)]
