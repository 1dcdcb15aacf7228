"""The classification head of the two document stages."""

from torch import Tensor, nn

from hoptrail.nn.batch import Batch
from hoptrail.nn.encoder import Encoded, Encoder
from hoptrail.nn.pooling import pool


class RelevanceHead(nn.Module):
    """Class scores for a reading. Of a long text's windows, the one with the highest score speaks for each class."""

    def __init__(self, hidden: int, classes: int) -> None:
        super().__init__()
        self.dense = nn.Linear(hidden, hidden)
        self.classifier = nn.Linear(hidden, classes)

    def warm(self, encoder: Encoder) -> None:
        """A ranking checkpoint's own score becomes the score of the last, most relevant class."""
        encoder.warm(self.dense, "pooler.dense")
        encoder.warm(self.classifier, "classifier")

    def forward(self, encoded: Encoded, batch: Batch) -> Tensor:  # to [readings, classes]
        scores = self.classifier(self.dense(encoded.summaries).tanh()).float()
        return pool(scores, batch.window_readings, len(batch), "amax")
