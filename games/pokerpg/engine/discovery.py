"""Loads packages of declarations, so that a new file needs no mention anywhere else."""

from importlib import import_module
from pkgutil import walk_packages


def import_all(package_name: str) -> None:
    package = import_module(package_name)
    for name in sorted(found.name for found in walk_packages(package.__path__, f"{package_name}.")):
        import_module(name)
