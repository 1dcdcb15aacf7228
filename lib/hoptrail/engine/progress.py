"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from typing import NamedTuple, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

_LOG_SECONDS = 30


class Update(NamedTuple):
    title: str
    fraction: float | None = None
    """None makes it a message that stays."""
    detail: str = ""


class Display:
    def __init__(self) -> None:
        console = Console(file=sys.stderr, markup=False, highlight=False, soft_wrap=True)
        texts = [TextColumn(text, markup=False) for text in ("{task.description}", "{task.fields[detail]}")]
        columns = (texts[0], BarColumn(), TimeElapsedColumn(), TimeRemainingColumn(), texts[1])
        self.bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
        self.task = self.bar.add_task("Starting", total=1, detail="")
        self.logged = time.monotonic()

    def __enter__(self) -> Self:
        self.bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self.bar.disable:
            self.bar.stop()

    def show(self, update: Update) -> None:
        if update.fraction is None:
            self.bar.console.print(update.title)
        elif not self.bar.disable:
            self.bar.update(self.task, description=update.title, completed=update.fraction, detail=update.detail)
        elif time.monotonic() - self.logged >= _LOG_SECONDS:
            self.logged = time.monotonic()
            self.bar.console.print(f"{update.title}: {update.fraction:.0%}, {update.detail}")
