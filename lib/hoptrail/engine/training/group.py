"""How training workers find each other."""

import os
from dataclasses import dataclass
from typing import Any

import ray
import torch.distributed as dist
from ray.train.torch import config

from hoptrail.engine.cluster import limit_exit


@dataclass
class GroupConfig(config.TorchConfig):
    folder: str | None = None
    """Where the workers of one machine meet. Torch's usual meeting point listens on every interface."""

    @property
    def backend_cls(self) -> type:
        return _Backend


class _Backend(config._TorchBackend):
    def on_start(self, worker_group: Any, backend_config: GroupConfig) -> None:
        limit_exit()  # This runs in Ray Train's controller.
        if backend_config.folder is None:
            super().on_start(worker_group, backend_config)
            return
        worker_group.execute(config._set_torch_distributed_env_vars)
        place = f"file://{backend_config.folder}/{os.urandom(8).hex()}"  # A restarted group needs a new file.
        size, join = len(worker_group), config._setup_torch_process_group
        ray.get(
            [worker_group.execute_single_async(i, join, backend_config.backend, i, size, place) for i in range(size)]
        )


def gather(value: Any) -> list[Any]:
    """Every worker's value, on every worker."""
    values: list[Any] = [None] * dist.get_world_size()
    dist.all_gather_object(values, value)
    return values
