"""Joins the Ray cluster that the environment names, or starts a private one on loopback."""

import atexit
import contextlib
import logging
import os
import secrets
import signal
import socket
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from unittest import mock

from hoptrail.errors import HoptrailError

_PRIVATE = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On Linux too, this is what keeps Ray on loopback.
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "token",  # Other users of this machine can reach loopback.
    "GLOO_SOCKET_IFNAME": socket.if_indextoname(1),
    "NCCL_SOCKET_IFNAME": socket.if_indextoname(1),
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # Under `uv run`, Ray would copy the working folder for its workers.
}
_UNWATCHED = {"enable_metrics_collection": False, "task_events_report_interval_ms": 0, "event_stats": False}
"""A private cluster has no dashboard to show these, and every process of it would spend time on them."""
_AUTOSCALER_SECONDS = 1_200
_TOKEN = secrets.token_hex(32)
"""Ray reads it once in a process, so every private cluster of this process shares it."""


@dataclass(frozen=True)
class Cluster:
    private: bool
    cpus: int
    gpus: int
    memory: int
    autoscaled: bool
    here: dict[str, str]
    """A label selector for the node that can see this process's files."""

    def require(self, workers: int, gpu: bool) -> None:
        """Ray would wait for ever for workers that cannot come."""
        kind, have = ("GPU", self.gpus) if gpu else ("CPU", self.cpus)
        if workers <= have:
            return
        shortage = f"the job asks for {workers} workers with a {kind} each, and the cluster has {have} {kind}s"
        if not self.autoscaled:
            raise HoptrailError(shortage)
        from ray.util.placement_group import placement_group, remove_placement_group

        print(f"Waiting for the autoscaler: {shortage}.", file=sys.stderr)
        request = placement_group([{kind: 1}] * workers)
        supplied = request.wait(_AUTOSCALER_SECONDS)
        remove_placement_group(request)
        if not supplied:
            raise HoptrailError(f"{shortage}; the autoscaler did not add enough in {_AUTOSCALER_SECONDS // 60} minutes")


@contextlib.contextmanager
def connect() -> Iterator[Cluster]:
    """A connection that the calling program already has is used and left open."""
    import ray

    with contextlib.ExitStack() as stack:
        private = not ray.is_initialized() and os.environ.get("RAY_ADDRESS", "local") in ("", "local")
        if not ray.is_initialized():
            if private:
                stack.enter_context(mock.patch.dict(os.environ, _PRIVATE | {"RAY_AUTH_TOKEN": _TOKEN}))
            stack.callback(ray.shutdown)
            _start_private(ray) if private else _join(ray)
        stack.enter_context(_quiet_ordered_data())
        resources = ray.cluster_resources()
        here = {"ray.io/node-id": ray.get_runtime_context().get_node_id()}
        cpus, gpus, memory = (int(resources.get(name, 0)) for name in ("CPU", "GPU", "memory"))
        yield Cluster(private, cpus, gpus, memory, not private and _autoscaled(ray), here)


def _start_private(ray: Any) -> None:
    from ray._private import node, ray_constants

    # Ray starts its API server even without a dashboard, and that process asks three cloud-metadata addresses where it
    # runs, whatever the usage settings. No job here needs it, nor the monitors of the autoscaler and the logs.
    with (
        mock.patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        mock.patch.object(node.Node, "start_api_server"),
        mock.patch.object(node.Node, "start_monitor"),
        mock.patch.object(node.Node, "start_log_monitor"),
    ):
        ray.init(
            "local",
            include_dashboard=False,
            logging_level=logging.ERROR,
            log_to_driver=False,
            _system_config=dict(_UNWATCHED),
        )


def _join(ray: Any) -> None:
    try:
        ray.init(logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, ray.exceptions.AuthenticationError) as error:
        cause = str(error).strip().splitlines()[0]
        raise HoptrailError(f"cannot join the Ray cluster at {os.environ['RAY_ADDRESS']}: {cause}") from error


def _autoscaled(ray: Any) -> bool:
    return any(node["Labels"].get("ray.io/node-group") for node in ray.nodes())


@contextlib.contextmanager
def _quiet_ordered_data() -> Iterator[None]:
    from ray.data import DataContext

    context = DataContext.get_current().copy()
    context.enable_progress_bars = context.print_on_execution_start = False
    context.execution_options.preserve_order = True
    loggers = [logging.getLogger(name) for name in ("ray.data", "ray.train")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL)  # A failure reaches the caller as an exception.
    try:
        with DataContext.current(context), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")  # Nothing else sets `max_restarts`.
            yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


def limit_exit(seconds: int = 30) -> None:
    """For an actor. Ray's C++ teardown sometimes deadlocks, and the process then keeps its memory for ever."""
    atexit.register(signal.alarm, seconds)


@contextlib.contextmanager
def plain_errors() -> Iterator[None]:
    """Raises a worker's HoptrailError as itself, without the wrappers and tracebacks that Ray adds."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause is not None:
            if isinstance(cause, HoptrailError) and not hasattr(cause, "cause"):
                raise type(cause)(str(cause).partition("\n")[0]) from None  # Ray Data appends advice.
            cause = getattr(cause, "cause", None) or cause.__cause__
        raise
