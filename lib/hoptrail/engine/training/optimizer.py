"""A stage under DeepSpeed."""

from collections import UserList
from pathlib import Path
from typing import Any

import deepspeed
import torch
from torch import Tensor

from hoptrail.engine.job_file import Job
from hoptrail.methods.settings import StageSettings
from hoptrail.methods.stage import Stage
from hoptrail.nn.precision import has_bfloat16

_TAG = "deepspeed"


def schedule(fraction: float, warmup: float) -> float:
    """The share of the peak learning rate, when this fraction of training is done: up, then down, in straight lines."""
    return max(0.0, min(fraction / warmup, (1 - fraction) / (1 - warmup)))


class Optimizer:
    def __init__(self, stage: Stage, settings: StageSettings, job: Job, device: torch.device) -> None:
        self.stage, self.settings, self.partitioned = stage, settings, job.zero_stage == 3
        groups: dict[tuple[float, float], list[Tensor]] = {}
        for name, parameter in stage.named_parameters():
            if parameter.requires_grad:
                rate = settings.encoder_learning_rate if name.startswith("encoder.") else settings.learning_rate
                groups.setdefault((rate, settings.weight_decay * (parameter.dim() > 1)), []).append(parameter)
        self.peaks = [rate for rate, _ in groups]
        adam = torch.optim.AdamW(
            [{"params": parameters, "weight_decay": decay} for (_, decay), parameters in groups.items()],
            eps=settings.adam_epsilon,
        )
        # On a CPU, DeepSpeed's shared-memory transport would need a C++ compiler. Gloo does the same work.
        deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False
        bucket = min(50_000_000, sum(p.numel() for group in groups.values() for p in group))
        config = {
            "train_micro_batch_size_per_gpu": settings.batch_size,
            "gradient_clipping": 1.0,
            "bf16": {"enabled": has_bfloat16(device)},
            "zero_optimization": {"stage": job.zero_stage, "reduce_bucket_size": bucket},
            "steps_per_print": 10**9,
        }
        self.engine, *_ = deepspeed.initialize(model=stage, optimizer=adam, config=config, dist_init_required=False)

    def step(self, samples: list[Any], fraction: float) -> float:
        for group, peak in zip(self.engine.optimizer.param_groups, self.peaks, strict=True):
            group["lr"] = peak * schedule(fraction, self.settings.warmup)
        loss = self.engine(Opaque(samples))
        self.engine.backward(loss)
        self.engine.step()
        return loss.item()

    def export(self, folder: Path, name: str) -> None:
        """Writes the stage as a model folder holds it."""
        with deepspeed.zero.GatheredParameters(list(self.stage.stored_parameters().values()), enabled=self.partitioned):
            self.stage.save(folder, name)

    def save(self, folder: Path) -> None:
        self.engine.save_checkpoint(str(folder), _TAG, save_latest=False, exclude_frozen_parameters=True)

    def load(self, folder: Path) -> None:
        self.engine.load_checkpoint(str(folder), _TAG, load_module_strict=False)

    def close(self) -> None:
        self.engine.destroy()


class Opaque(UserList):
    """DeepSpeed searches lists and tuples for tensors and rebuilds them, which would take the samples apart."""
