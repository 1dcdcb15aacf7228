"""The `hoptrail` command: argument parsing and printing only."""

import gc
import json
import re
import signal
import sys
from collections.abc import Callable
from itertools import islice
from typing import Annotated, Any

import typer

import hoptrail
from hoptrail.errors import HoptrailError, UsageError

app = typer.Typer(
    help="Answers questions from documents, and shows the trail of evidence. Any path may be local or s3://.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Inputs = Annotated[
    list[str],
    typer.Argument(metavar="INPUT...", help="Questions: JSON, JSONL, Parquet, CSV, one a line in .txt, or folders."),
]
Out = Annotated[str, typer.Option(metavar="DIR", help="The run folder. The same command resumes it.")]
Model = Annotated[str | None, typer.Option(metavar="M", help="A shipped model's name, a folder or a URI.")]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Start again if the folder was written with other settings or inputs.")
]
MaxRejected = Annotated[
    float, typer.Option(metavar="SHARE", help="Exit with 1 when a larger share of the records is rejected.")
]
Workers = Annotated[
    int | None,
    typer.Option(metavar="N", help="The most actors to run. By default, what the input and the cluster warrant."),
]
Gpu = Annotated[bool | None, typer.Option("--gpu/--no-gpu", help="By default, GPUs are used if there are any.")]
Corpus = Annotated[str | None, typer.Option(metavar="INDEX", help="Search this index for the documents.")]
MinConfidence = Annotated[float, typer.Option(metavar="P", help="Also give no answer below this confidence.")]
AlwaysAnswer = Annotated[
    bool, typer.Option("--always-answer", help="Give the best guess even if the documents seem not to answer.")
]
_DOCUMENTS = typer.Argument(metavar="PATH...", help="Text files, document tables or folders.")
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@app.command()
def ask(
    question: str,
    paths: Annotated[list[str] | None, _DOCUMENTS] = None,
    model: Model = None,
    corpus: Corpus = None,
    min_confidence: MinConfidence = 0.0,
    always_answer: AlwaysAnswer = False,
    as_json: Json = False,
) -> None:
    """Answer one question from files, folders or an index."""
    prediction = hoptrail.ask(
        question, paths or (), model, corpus=corpus, min_confidence=min_confidence, always_answer=always_answer
    )
    typer.echo(json.dumps(prediction.to_row()) if as_json else _trail(prediction))


@app.command()
def predict(
    inputs: Inputs,
    out: Out,
    model: Model = None,
    corpus: Corpus = None,
    min_confidence: MinConfidence = 0.0,
    always_answer: AlwaysAnswer = False,
    precision: Annotated[str, typer.Option(help="auto, int8, bfloat16, float16 or float32.")] = "auto",
    overwrite: Overwrite = False,
    max_rejected: MaxRejected = 0.05,
    workers: Workers = None,
    gpu: Gpu = None,
    latest: Annotated[
        str | None, typer.Option(metavar="FILE", help="Point this file at the run once it is complete.")
    ] = None,
) -> None:
    """Answer every question of the inputs, as a Ray job."""
    options: dict[str, Any] = {"precision": precision, "overwrite": overwrite, "max_rejected": max_rejected}
    options |= {"corpus": corpus, "min_confidence": min_confidence, "always_answer": always_answer}
    _summarise(lambda: hoptrail.predict(inputs, out, model, workers=workers, gpu=gpu, latest=latest, **options))


@app.command()
def index(
    paths: Annotated[list[str], _DOCUMENTS],
    out: Annotated[str, typer.Option(metavar="INDEX", help="The index folder. The same command refreshes it.")],
) -> None:
    """Index documents for --corpus, as a Ray job."""
    typer.echo(_plain(str(hoptrail.index(paths, out))))


@app.command()
def prepare(
    inputs: Inputs,
    out: Out,
    job: Annotated[str | None, typer.Option(metavar="JOB.yaml", help="Prepare for this job file's method.")] = None,
    model: Model = None,
    overwrite: Overwrite = False,
    max_rejected: MaxRejected = 0.05,
    workers: Workers = None,
    gpu: Gpu = None,
    overrides: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting of the job file.")
    ] = None,
) -> None:
    """Write Parquet shards with sentences, labels, annotation and graphs."""
    options: dict[str, Any] = {"overwrite": overwrite, "max_rejected": max_rejected, "workers": workers}
    _summarise(
        lambda: hoptrail.prepare(inputs, out, job=job, overrides=overrides or (), model=model, gpu=gpu, **options)
    )


@app.command()
def train(
    job: Annotated[str, typer.Argument(metavar="JOB.yaml")],
    overrides: Annotated[list[str] | None, typer.Argument(metavar="[KEY=VALUE]...", help="Such as output=DIR.")] = None,
) -> None:
    """Train every stage of a job file into a model folder."""
    model = hoptrail.train(job, overrides or ())
    typer.echo(_plain(f"The model is in {model.folder}"))
    typer.echo(", ".join(f"{name} {value:.1f}" for name, value in model.manifest.scores.items()))


@app.command()
def evaluate(
    predictions: Annotated[str, typer.Argument(help="A run folder, or an official prediction file.")],
    gold: Annotated[str, typer.Argument(help="The labelled records.")],
    scorer: Annotated[str | None, typer.Option(help="hotpot, squad or dureader. By default, the gold's own.")] = None,
    as_json: Json = False,
) -> None:
    """Score predictions against gold labels."""
    scores = hoptrail.evaluate(predictions, gold, scorer)
    if as_json:
        typer.echo(json.dumps(scores))
        return
    typer.echo(
        f"{scores['questions']:,} questions, {scores['missing']:,} without a prediction; {scores['scorer']} scorer"
    )
    for name in ("answer", "support", "joint"):
        if f"{name}_f1" in scores:
            typer.echo(f"{name:<8} EM {scores[f'{name}_em']:5.1f}   F1 {scores[f'{name}_f1']:5.1f}")
    if "link_f1" in scores:
        typer.echo(f"link     F1 {scores['link_f1']:5.1f}, with its relation {scores['link_relation_f1']:5.1f}")
    for name, group in (scores.get("by_answerability", {}) | scores.get("by_question_word", {})).items():
        if "answer_f1" in group:
            typer.echo(
                f"  {name:<13}{group['questions']:>7,}   EM {group['answer_em']:5.1f}   F1 {group['answer_f1']:5.1f}"
            )
    if scores.get("confidence_auroc") is not None:
        typer.echo(
            f"{scores['unanswered']:,} unanswered; confidence has calibration error "
            f"{scores['calibration_error']:.3f} and AUROC {scores['confidence_auroc']:.2f}"
        )


@app.command()
def inspect(
    inputs: Inputs,
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="How many problems of each kind to print.")] = 10,
    as_json: Json = False,
) -> None:
    """Check a data set's labels, and describe it."""
    found = hoptrail.inspect(inputs)
    if as_json:
        typer.echo(json.dumps(found))
        return
    problems = found.pop("problems")
    for kind in dict.fromkeys(problem["kind"] for problem in problems):
        same = [problem for problem in problems if problem["kind"] == kind]
        typer.echo(f"{kind}: {len(same):,}{f' (the first {limit}; --json lists all)' * (len(same) > limit)}")
        for problem in same[:limit]:
            typer.echo(_plain(f"  {problem['place']}: {problem['detail']}"))
    typer.echo("" if problems else "No problems found.\n")
    sections = found | {f"{name} characters": spread for name, spread in found.pop("characters").items()}
    for title, values in sections.items():
        if values and title != "characters":
            typer.echo(_plain(f"{title.replace('_', ' ')}: {', '.join(f'{k} {v:,}' for k, v in values.items())}"))


@app.command()
def export(
    run: Annotated[str, typer.Argument(metavar="DIR")],
    format: Annotated[str, typer.Option(help="hotpot, squad, jsonl or csv.")],
    out: Annotated[str, typer.Option(metavar="FILE")],
) -> None:
    """Write a run's predictions as one file."""
    hoptrail.export(run, format, out)


@app.command()
def report(
    run: Annotated[str, typer.Argument(metavar="DIR")],
    out: Annotated[str, typer.Option(metavar="FILE.html")],
    gold: Annotated[str | None, typer.Option("--gold", metavar="GOLD", help="Labelled records; adds scores.")] = None,
) -> None:
    """Write one page on which to browse a run's answers and trails."""
    hoptrail.report(run, out, gold)


@app.command()
def show(
    run: Annotated[str, typer.Argument(metavar="DIR")],
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many questions to print.")] = 10,
) -> None:
    """Print the first answers of a run, with their trails."""
    for prediction in islice(hoptrail.read_predictions(run), limit):
        typer.echo(f"\n{_plain(prediction.question)}\n{_trail(prediction)}")


@app.command()
def download(model: Model = None) -> None:
    """Fetch the encoders of a model, or of all the shipped ones, for use without the model hub."""
    hoptrail.download(model)


def _summarise(job: Callable[[], object]) -> None:
    try:
        summary, failure = job(), None
    except hoptrail.TooManyRejected as error:
        summary, failure = error.summary, error
    for line in str(summary).split("\n", 1):
        typer.echo(_plain(line))
    if failure:
        raise failure


def _trail(prediction: "hoptrail.Prediction") -> str:
    if prediction.answer is None:
        return f"→ no answer  (probability {prediction.confidence:.2f} that these documents hold none)"
    speaker = f"in the words of {_plain(prediction.speaker)}; " if prediction.speaker else ""
    lines = [
        f"→ {typer.style(_plain(prediction.answer), bold=True)}  ({speaker}confidence {prediction.confidence:.2f})"
    ]
    for hop, steps in enumerate(prediction.hops(), 1):
        lines.append(f"  {hop}. {_plain(steps[0].source)}")
        for step in steps:
            before, answer, after = map(_plain, prediction.around_answer(step))
            lines.append(f"     {before}{answer and typer.style(answer, bold=True, underline=True)}{after}")
    return "\n".join(lines)


def _plain(text: str) -> str:
    """One line that cannot steer a terminal."""
    return _CONTROL.sub(" ", text.replace("\r\n", " ")).encode(errors="backslashreplace").decode()


def main() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # Releases the lock on the way out.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="hoptrail")
    except HoptrailError as error:
        typer.echo(f"hoptrail: {_plain(str(error))}", err=True)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    finally:
        gc.freeze()  # Python would walk every object on its way out.
