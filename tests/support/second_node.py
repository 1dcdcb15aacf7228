"""Joins a Ray node to the head at the given address. `ray start` refuses to while Ray is kept on loopback."""

import signal
import sys

from ray._private.node import Node
from ray._private.parameter import RayParams

if __name__ == "__main__":
    ports = {"dashboard_agent_listen_port": 0, "min_worker_port": 0, "max_worker_port": 0}
    sizes = {"num_cpus": 1, "object_store_memory": 200 << 20}
    node = Node(RayParams(gcs_address=sys.argv[1], node_ip_address="127.0.0.1", **ports, **sizes), head=False)
    print("Ray runtime started", flush=True)
    signal.pause()
