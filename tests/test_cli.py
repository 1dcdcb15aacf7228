import json
import os
import subprocess
import sys

import pytest
from hoptrail.cli import app
from support.processes import hoptrail
from typer.testing import CliRunner

QUESTION = "On which river is the town of Fox Mill?"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Fox Mill.txt").write_text("Fox Mill is a mill in Elgin. It has a red roof.")
    (tmp_path / "Elgin.md").write_text("Elgin is a small town. It lies on the\x1b river Dove.")
    (tmp_path / "Hexham.md").write_text("Hexham is a small town. It lies on the river Aire.")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    return tmp_path


def test_help_imports_neither_torch_nor_ray():
    result = hoptrail("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "predict" in result.stdout
    assert "typer" in imported
    assert not imported & {"torch", "ray", "pyarrow"}


def test_ask_works_without_ray_and_prints_one_prediction(folder, model_folder):
    without = (
        "import sys; sys.modules.update(ray=None, deepspeed=None, boto3=None); from hoptrail.cli import main; main()"
    )
    command = [sys.executable, "-c", without, "ask", QUESTION, folder, "--model", model_folder, "--json"]
    result = subprocess.run(command, capture_output=True, text=True)
    prediction = json.loads(result.stdout)
    assert (prediction["answer"], prediction["document_id"]) == ("Dove", str(folder / "Elgin.md"))
    assert (folder / "Elgin.md").read_text()[prediction["start"] : prediction["end"]] == "Dove"
    assert (
        result.stderr
        == f"Skipped 1 of the files in {folder}, as neither text nor a table with a \"text\" column: 'photo.jpg'\n"
    )


def test_ask_prints_the_trail_hop_by_hop_without_a_documents_control_characters(folder, model_folder):
    result = CliRunner().invoke(app, ["ask", QUESTION, str(folder), "--model", str(model_folder)])
    assert result.stdout.splitlines()[1:] == [
        f"  1. Fox Mill ({folder / 'Fox Mill.txt'})",
        "     Fox Mill is a mill in Elgin.",
        f"  2. Elgin ({folder / 'Elgin.md'})",
        "     It lies on the  river Dove.",
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("predict absent.json --out {out} --model {model}", 2, "absent.json: no such file or folder"),
        ("predict examples/questions.jsonl --out {out} --model absent", 2, "absent: neither a shipped model"),
        (
            "predict examples/questions.jsonl --out {out} --model {model} --precision int4",
            2,
            'unknown precision "int4"',
        ),
        ("predict examples/questions.jsonl --out {out} --model {model} --max-rejected 5", 2, "from 0 to 1"),
        ("train jobs/multistage-debug.yaml worker=2", 2, "worker: unknown key"),
        ("export {out} --format csv --out {out}.csv", 2, "not a folder written by"),
        ("evaluate LICENSE examples/questions.jsonl", 1, "not a HotpotQA or SQuAD prediction file"),
    ],
)
def test_a_mistake_gets_one_line_and_its_exit_status(tmp_path, model_folder, arguments, status, message):
    result = hoptrail(*(word.format(out=tmp_path / "out", model=model_folder) for word in arguments.split()))
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (status, "", 1)
    assert message in result.stderr
    assert not (tmp_path / "out").exists()
