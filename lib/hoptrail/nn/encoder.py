"""A Hugging Face encoder that reads text of any length and returns one vector per token."""

import copy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors import safe_open
from tokenizers import Tokenizer, normalizers
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from hoptrail.errors import HoptrailError
from hoptrail.nn import int8_cache, packing
from hoptrail.nn.allocator import reuse_freed_memory
from hoptrail.nn.batch import Batch, token_budget
from hoptrail.nn.hub import EncoderSettings, Precision, fetch
from hoptrail.nn.int8_encoder import Int8Encoder, Samples, collect_samples, replace_frozen, round_encoder
from hoptrail.nn.pooling import pool
from hoptrail.nn.precision import has_int8
from hoptrail.records import Document, Example
from hoptrail.text.batching import fill
from hoptrail.text.windows import NOWHERE, Layout, Window

LORA_SCALE = 2
_SAMPLE = (
    'The bridge (opened 19 March 1932) is a steel arch, 1,149 m long, known as "the Coathanger". Its engineers were '
    "not sure that it would pay for itself; however, tolls cleared the debt by 1988. "
    "Who paints it? About 100 people do."
)
"""Any prose shows which of an encoder's channels are large. A fixed one keeps int8 results repeatable."""


class Encoded(NamedTuple):
    tokens: Tensor
    """[tokens, hidden]; a token that every window repeats gets their mean."""
    summaries: Tensor
    """[windows, hidden] the vector of each window's first token."""


class Encoder(nn.Module):
    def __init__(
        self,
        settings: EncoderSettings,
        stored: Path | None = None,
        choices: Sequence[str] = (),
        separated: bool = False,
    ) -> None:
        """`stored` is a folder from `save_description`, which has no weights, or a file that `convert` kept."""
        super().__init__()
        reuse_freed_memory()
        self.settings = settings
        self.folder = stored or fetch(settings.name, settings.revision)
        tokenizer, window = self._open_int8() if self.folder.is_file() else self._open_checkpoint(weights=not stored)
        self.layout = Layout(
            tokenizer, window, settings.overlap, choices, settings.question_tokens, separated, settings.question_last
        )

    def _open_checkpoint(self, weights: bool) -> tuple[Tokenizer, int]:
        import transformers

        transformers.logging.set_verbosity_error()  # A checkpoint's unused task head is expected.
        transformers.logging.disable_progress_bar()
        transformers.AttentionInterface.register(packing.NAME, packing.attention)
        try:
            config = transformers.AutoConfig.from_pretrained(self.folder, trust_remote_code=False)
            self.packed = config.model_type in packing.PACKABLE
            options = {"attn_implementation": packing.NAME if self.packed else None, "dtype": torch.float32}
            if weights:
                self.model = transformers.AutoModel.from_pretrained(self.folder, trust_remote_code=False, **options)
            else:
                self.model = transformers.AutoModel.from_config(config, trust_remote_code=False, **options)
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(self.folder, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise HoptrailError(f"encoder {self.settings.name}: {str(error).splitlines()[0]}") from error
        self.model.pooler = None
        self.hidden: int = config.hidden_size
        # RoBERTa counts positions from after its padding index.
        self.first_position = getattr(self.model.embeddings, "padding_idx", -1) + 1
        tokenizer = self.tokenizer.backend_tokenizer
        if self.settings.normalize:
            tokenizer = copy.deepcopy(tokenizer)  # The one that is saved stays as it came.
            steps = [normalizers.NFKC(), normalizers.Lowercase(), *filter(None, [tokenizer.normalizer])]
            tokenizer.normalizer = normalizers.Sequence(steps)
        return tokenizer, min(self.settings.window, config.max_position_embeddings - self.first_position)

    def _open_int8(self) -> tuple[Tokenizer, int]:
        rounded, (tokenizer, window, self.hidden, self.first_position) = int8_cache.read(self.folder)
        self.model, self.packed = Int8Encoder(rounded), True
        return Tokenizer.from_str(tokenizer), window

    @property
    def refers_to_hub(self) -> bool:
        """Whether the model folder can hold adapters alone: the base is pinned, unchanged and needs no unpickling."""
        settings = self.settings
        unchanged = settings.lora_rank is not None and not settings.noise_lambda
        return unchanged and settings.revision is not None and any(self.folder.glob("*.safetensors"))

    def save_description(self, folder: Path) -> None:
        self.model.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def warm(self, layer: nn.Linear, name: str) -> None:
        """Starts `layer` from the checkpoint's own layer of that name, if it has one. One row serves as the last."""
        for file in self.folder.glob("*.safetensors"):
            with safe_open(file, "pt") as checkpoint, torch.no_grad():
                for key in checkpoint.keys():  # noqa: SIM118 (not a dict)
                    for kind, parameter in layer.named_parameters():
                        if f".{key}".endswith(f".{name}.{kind}"):
                            values = checkpoint.get_tensor(key)
                            if len(values) in (1, len(parameter)) and values.shape[1:] == parameter.shape[1:]:
                                parameter[-len(values) :] = values

    def start_training(self, device: torch.device) -> None:
        add_noise(self.model, self.settings.noise_lambda)
        if self.settings.dropout is not None:
            for module in self.model.modules():
                if isinstance(module, nn.Dropout):
                    module.p = self.settings.dropout
        if rank := self.settings.lora_rank:
            import peft

            frozen = tuple(f".{layer}." for layer in range(self.settings.frozen_layers))
            linear = [name for name, module in self.model.named_modules() if isinstance(module, nn.Linear)]
            if not (targets := [name for name in linear if not any(layer in name for layer in frozen)]):
                raise HoptrailError(f"encoder {self.settings.name}: frozen_layers leaves no layer to train")
            peft.inject_adapter_in_model(
                peft.LoraConfig(r=rank, lora_alpha=LORA_SCALE * rank, target_modules=targets), self.model
            )

        if self.settings.int8_base and has_int8(device):
            # A model folder that cannot refer to the hub has to store the frozen layers as they are.
            whole_layers = self.settings.frozen_layers * (self.refers_to_hub and self._has_plain_layers)
            replace_frozen(self.model, self._samples(), whole_layers, backward=True)

    def convert(self, precision: Precision, device: torch.device, keep: Path | None = None) -> None:
        """For inference. An encoder that is wholly in int8 is written to `keep`."""
        if precision != "int8":
            self.model.to(device, getattr(torch, precision))
        elif isinstance(self.model, Int8Encoder):
            return
        elif not self._has_plain_layers:
            replace_frozen(self.model, self._samples(), 0, backward=False)
        else:
            rounded = round_encoder(self.model, self._samples())
            self.model = Int8Encoder(rounded)
            if keep:
                description = [self.layout.tokenizer.to_str(), self.layout.window, self.hidden, self.first_position]
                int8_cache.write(keep, rounded, description)

    @property
    def _has_plain_layers(self) -> bool:
        return self.packed and self.model.config.hidden_act == "gelu"

    def _samples(self) -> Samples:
        document = Document(_SAMPLE, "Harbour Bridge", sentences=((0, len(_SAMPLE)),))
        batch = Batch(self.layout.read(Example("When did it open?", (document,)), [[0]]), torch.device("cpu"))
        return collect_samples(self.model, lambda: self.eval()(batch))

    def forward(self, batch: Batch) -> Encoded:
        lengths = [len(window.ids) for window in batch.windows]
        # Training makes exactly one pass, since ZeRO 3 needs every worker to call the same layers in step.
        groups = [slice(None)] if self.training else fill(lengths, token_budget(batch.device))
        encode = self._encode_packed if self.packed else self._encode_padded
        vectors = torch.cat([encode(batch.windows[group], batch) for group in groups])
        summaries = vectors[batch.join([np.cumsum([0, *lengths[:-1]])])]
        if len(lengths) > len(batch) or self.settings.question_last:
            owned = batch.slots != NOWHERE
            vectors = pool(vectors[owned], batch.slots[owned], sum(batch.token_counts), "mean")
        # At inference the layers above stay in float32, where they cost little.
        return Encoded(vectors, summaries) if self.training else Encoded(vectors.float(), summaries.float())

    def _encode_packed(self, windows: Sequence[Window], batch: Batch) -> Tensor:
        total = sum(len(window.ids) for window in windows)
        # oneDNN compiles a kernel for each shape, so lengths are rounded up; less so where a lone question would pay.
        step = 16 if total < 512 and isinstance(self.model, Int8Encoder) else 64
        if spare := -total % min(step, self.layout.window):
            filler = np.zeros(spare, np.int64)
            windows = [*windows, Window(filler, filler, filler)]
        lengths = tuple(len(window.ids) for window in windows)
        return self.model(
            input_ids=batch.join([window.ids for window in windows])[None],
            token_type_ids=batch.join([window.types for window in windows])[None],
            position_ids=batch.join([np.arange(length) for length in lengths])[None] + self.first_position,
            lengths=lengths,
        )[0][0, :total]

    def _encode_padded(self, windows: Sequence[Window], batch: Batch) -> Tensor:
        def padded(rows: list[np.ndarray]) -> Tensor:
            return pad_sequence([torch.from_numpy(row) for row in rows], batch_first=True).to(batch.device)

        real = padded([np.ones_like(window.ids) for window in windows])
        inputs = {"input_ids": padded([window.ids for window in windows]), "attention_mask": real}
        if "token_type_ids" in self.tokenizer.model_input_names:
            inputs["token_type_ids"] = padded([window.types for window in windows])
        return self.model(**inputs).last_hidden_state[real.bool()]


@torch.no_grad()
def add_noise(model: nn.Module, noise_lambda: float) -> None:
    """NoisyTune (Wu et al. 2022): W + U(-λ/2, λ/2) · std(W), for each pretrained matrix."""
    if noise_lambda:
        for parameter in model.parameters():
            if parameter.dim() > 1 and parameter.numel() > 1:
                parameter.add_((torch.rand_like(parameter) - 0.5) * noise_lambda * parameter.std())


def fold_adapters(stored: Mapping[str, Tensor], base: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Plain weights from stored ones: W + scale · BA wherever LoRA was trained, so inference needs no adapters."""
    weights = {name.replace(".base_layer.", "."): value for name, value in stored.items() if ".lora_" not in name}
    for name, down in stored.items():
        if name.endswith(suffix := ".lora_A.default.weight"):
            target = name.removesuffix(suffix) + ".weight"
            up = stored[name.replace(".lora_A.", ".lora_B.")]
            weights[target] = (
                weights.get(target, base[target]).float().addmm(up.float(), down.float(), alpha=LORA_SCALE)
            )
    return weights
