"""The versions that a manifest records."""

import platform
from importlib.metadata import version


def versions() -> dict[str, str]:
    packages = ("hoptrail", "ray", "torch", "transformers", "pyarrow")
    return {"python": platform.python_version()} | {package: version(package) for package in packages}
