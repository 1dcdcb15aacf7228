import signal
import subprocess
import sys

import pytest

PROGRAM = """
import ctypes, time
from hoptrail.engine.cluster import limit_exit

limit_exit(2)
if {hangs}:  # In a C exit handler, after Python has ended, as Ray's teardown does.
    libc = ctypes.CDLL(None)
    libc.on_exit(libc.pause, None)
else:
    time.sleep(3)
"""


@pytest.mark.parametrize(("hangs", "status"), [(True, -signal.SIGALRM), (False, 0)])
def test_only_a_process_that_hangs_on_its_way_out_is_ended(hangs, status):
    assert subprocess.run([sys.executable, "-c", PROGRAM.format(hangs=hangs)], timeout=120).returncode == status
