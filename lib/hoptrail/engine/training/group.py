"""How training workers find each other."""

import os
from dataclasses import dataclass
from typing import Any

import ray
import torch.distributed as dist
from ray.train.torch import config


@dataclass
class PrivateTorchConfig(config.TorchConfig):
    """Workers of one machine meet through a file. Torch's usual meeting point listens on every interface."""

    folder: str = ""

    @property
    def backend_cls(self) -> type:
        return _PrivateBackend


class _PrivateBackend(config._TorchBackend):
    def on_start(self, worker_group: Any, backend_config: PrivateTorchConfig) -> None:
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
