"""One memory of annotations for all the workers of a job."""

from collections.abc import Mapping, Sequence

from hoptrail.engine.cluster import Cluster
from hoptrail.text.annotation.memory import LocalMemory


class SharedMemory:
    """Its actor lives on the driver's node, for as long as this object or a copy of it does."""

    def __init__(self, cluster: Cluster) -> None:
        import ray

        self.actor = ray.remote(LocalMemory).options(num_cpus=0, label_selector=cluster.here).remote()

    def recall(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        import ray

        return ray.get(self.actor.recall.remote(keys))

    def keep(self, items: Mapping[bytes, bytes]) -> None:
        self.actor.keep.remote(items)
