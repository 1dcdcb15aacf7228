"""Times the whole `hoptrail ask` command on ever longer transcripts, made by joining Molweni's dialogues."""

import argparse
import json
import tempfile
from pathlib import Path

from measure import HOPTRAIL, compare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("molweni", type=Path)
    dialogues = json.loads(parser.parse_args().molweni.read_bytes())["data"]["dialogues"]
    lines = [f"{turn['speaker']}: {turn['text']}\n" for dialogue in dialogues for turn in dialogue["edus"]]
    with tempfile.TemporaryDirectory() as name:
        commands = {}
        for count in (10, 500, 1_000, 2_000):
            (path := Path(name, f"{count}.txt")).write_text("".join(lines[:count]))
            commands[f"{count:,} utterances"] = [HOPTRAIL, "ask", dialogues[0]["qas"][0]["question"], path]
        compare(commands)


if __name__ == "__main__":
    main()
