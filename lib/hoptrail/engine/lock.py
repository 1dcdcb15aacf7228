"""Keeps two runs from writing one output.

A lock is a numbered file that only one run can create, and that its holder rewrites every few seconds. The highest
number counts. A run that sees it stand still for the length of the lease takes the next number, so a dead run needs no
person, and no clocks need agree.
"""

import contextlib
import json
import socket
import sys
import threading
import time
import uuid
from dataclasses import dataclass

from hoptrail.engine.storage import Location, StorageError
from hoptrail.errors import HoptrailError

BEAT_SECONDS = 2.0
LEASE_SECONDS = 20.0


@dataclass(frozen=True)
class Claim:
    """A hold on an output, which can be checked from any process."""

    output: Location
    generation: int
    token: str

    @property
    def file(self) -> Location:
        return _file(self.output, self.generation)

    def check(self) -> None:
        if _file(self.output, self.generation + 1).file():
            raise HoptrailError(f"{self.output}: another run took over while this one was out of touch")
        content = self.file.read_if_present()
        if content is None or json.loads(content)["token"] != self.token:
            raise HoptrailError(
                f"{self.output}: a worker cannot see this run's lock; on a cluster, use s3:// or a shared disk"
            )


class Lock:
    def __init__(self, output: Location) -> None:
        self.output = output
        self.released = threading.Event()
        self.heart = threading.Thread(target=self._beat, daemon=True)

    def __enter__(self) -> Claim:
        held = [int(f.location.name) for f in _file(self.output, 0).parent.files() if f.location.name.isdigit()]
        if held:
            self._wait_out(_file(self.output, max(held)))
        self.claim = Claim(self.output, max(held, default=0) + 1, uuid.uuid4().hex)
        if not self.claim.file.create(self._content()):
            raise self._busy(self.claim.file.read())
        self.heart.start()
        return self.claim

    def __exit__(self, *_: object) -> None:
        self.released.set()
        self.heart.join()
        with contextlib.suppress(StorageError):  # The next run then waits out the lease.
            self.claim.file.write(self._content())

    def _wait_out(self, file: Location) -> None:
        first = file.read()
        if json.loads(first)["released"]:
            return
        print(
            f"{self.output} is locked; waiting up to {LEASE_SECONDS:.0f} s to see if its run is alive.", file=sys.stderr
        )
        deadline = time.monotonic() + LEASE_SECONDS
        while time.monotonic() < deadline:
            time.sleep(BEAT_SECONDS / 4)
            if (content := file.read()) != first:
                if json.loads(content)["released"]:
                    return
                raise self._busy(content)

    def _beat(self) -> None:
        while not self.released.wait(BEAT_SECONDS):
            with contextlib.suppress(StorageError):
                self.claim.file.write(self._content())

    def _content(self) -> bytes:
        fields = {"token": self.claim.token, "host": socket.gethostname(), "time": time.time()}
        return json.dumps(fields | {"released": self.released.is_set()}).encode()

    def _busy(self, content: bytes) -> HoptrailError:
        return HoptrailError(f"{self.output}: another run, on {json.loads(content)['host']}, is writing here")


def _file(output: Location, generation: int) -> Location:
    return output / "_state" / "locks" / f"{generation:06d}"
