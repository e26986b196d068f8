"""Keeps a module that has moved importable at its old path, as the very same object."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from types import ModuleType


def keep_old_paths(moved: Mapping[str, str]) -> None:
    """`moved` gives the new path for each old one. Nothing is imported until it is asked for.

    A package that moved whole needs one row. One that was broken up needs a row for each of
    its modules, and unless it has its own too an empty package stands in for it.
    """
    # First, or a module under a moved package would be found on disk and run a second time.
    sys.meta_path.insert(0, _OldPaths(moved))


class _OldPaths(MetaPathFinder, Loader):
    def __init__(self, moved: Mapping[str, str]) -> None:
        self._moved = moved
        self._packages = {old[:dot] for old in moved for dot in range(len(old)) if old[dot] == "."}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if (new := self._new_path(name)) and (name in self._moved or find_spec(new)):
            return ModuleSpec(name, self)
        if path is not None and name in self._packages and not PathFinder.find_spec(name, path):
            return ModuleSpec(name, None, is_package=True)
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever it finds in `sys.modules` afterwards.
        moved = sys.modules[module.__name__] = import_module(self._new_path(module.__name__))
        if module.__name__ in self._packages:
            # Or Python would not look for the modules that were under it.
            vars(moved).setdefault("__path__", [])

    def _new_path(self, name: str) -> str:
        """Empty unless the module has moved, or a package that it was in."""
        old = name
        while old and old not in self._moved:
            old = old.rpartition(".")[0]
        return old and self._moved[old] + name.removeprefix(old)
