"""What this checkout offers to other programs, as plain data that a release can keep."""

import ast
import hashlib
import inspect
import logging
import re
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from django.core.management import BaseCommand, get_commands, load_command_class
from django.db.models import Model
from django.urls import URLResolver, get_resolver
from django.utils.module_loading import import_string

from clubs.models import Job

ROOT = Path(__file__).parents[2]
PACKAGES = ("clubs", "games")
PUBLIC = re.compile(r"(games\.(engine|bots|models)|clubs\.(league|services|models))(\.|$)")
SETTING = re.compile(r"CLUBNIGHT_[A-Z_]+|DATABASE_URL|REDIS_URL")
# Django adds these to a model, and they say nothing that its fields do not.
DJANGOS_OWN = re.compile(r"get_(next|previous)_by_|DoesNotExist|MultipleObjectsReturned")


def listing():
    return {
        "routes": routes(),
        "commands": commands(),
        "settings": settings(),
        "messages": messages(),
        "migrations": migrations(),
        "modules": list(sources()),
        "names": {name: public_names(name) for name in sources() if PUBLIC.match(name)} | jobs(),
    }


def jobs():
    """The functions that waiting jobs name, which a later release will be left to call."""
    found = {}
    for work in Job.objects.order_by("work").values_list("work", flat=True):
        module, _, name = work.rpartition(".")
        found.setdefault(module, {})[name] = shape(import_string(work))
    return found


def sources():
    """Each module's file, by its dotted name."""
    files = sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return {name.removesuffix(".__init__"): file for name, file in zip(names, files, strict=True)}


def routes():
    def under(resolver, path, namespace):
        for one in resolver.url_patterns:
            if isinstance(one, URLResolver):
                inner = f"{namespace}{one.namespace}:" if one.namespace else namespace
                yield from under(one, f"{path}{one.pattern}", inner)
            else:
                yield f"{path}{one.pattern} as {namespace}{one.name}"

    return sorted(under(get_resolver(), "/", ""))


def commands():
    """Each command's own arguments. A flag goes by its name, and any other by its position."""
    standard = _arguments(BaseCommand())
    return {
        name: {
            key: argument
            for key, argument in _arguments(load_command_class(app, name)).items()
            if key not in standard
        }
        for name, app in sorted(get_commands().items())
        if _is_ours(app)
    }


def _arguments(command):
    actions = command.create_parser("", "")._actions
    positional = [action for action in actions if not action.option_strings]
    return {
        key: {
            "required": action.required,
            "nargs": action.nargs,
            "choices": action.choices and list(action.choices),
        }
        for action in actions
        for key in action.option_strings or [f"argument {positional.index(action) + 1}"]
    }


def settings():
    """Only a whole string counts, so that a mention in an error's text does not."""
    nodes = (node for file in sources().values() for node in ast.walk(_parsed(file)))
    strings = {str(node.value) for node in nodes if isinstance(node, ast.Constant)}
    return sorted(filter(SETTING.fullmatch, strings))


def messages():
    """The types in the manual. `conversation` finds out whether a table really speaks them."""
    manual = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    found = {}
    for sender in ("server", "client"):
        section = manual.partition(f"## From the {sender}")[2].partition("\n## ")[0]
        table = section.partition("| `type` |")[2].partition("\n\n")[0]
        first_cells = " ".join(re.findall(r"^\| ([^|]*) \|", table, re.MULTILINE))
        found[sender] = re.findall(r"`(\w+)`", first_cells)
    return found


def migrations():
    return {
        name: hashlib.sha256(file.read_text("utf-8").encode()).hexdigest()
        for name, file in sources().items()
        if ".migrations." in name
    }


def public_names(module_name):
    """The `shape` of all that a module defines or lists in `__all__`, and of classes' members."""
    module = import_module(module_name)
    defined = _defined(_parsed(Path(module.__file__))) | set(getattr(module, "__all__", ()))
    found = {}

    def add(path, thing):
        found[path] = shape(thing)
        if inspect.isclass(thing) and _is_ours(thing.__module__):
            for name in _own_members(thing):
                add(f"{path}.{name}", member(thing, name))

    for name in sorted(defined):
        thing = getattr(module, name)
        if not name.startswith("_") and not isinstance(thing, TypeVar | logging.Logger):
            add(name, thing)
    return found


def member(owner, name):
    """As `getattr`, but a field that only instances have is found too, as None."""
    if inspect.isclass(owner) and name in _annotated(owner):
        return getattr(owner, name, None)
    return getattr(owner, name)


def shape(thing):
    """Such as `def(match, *, by, seen=...)`, `class(scores)`, `class`, `= 'live'` or `value`."""
    if isinstance(thing, Enum):
        return f"= {thing.value!r}"
    if inspect.isclass(thing):
        is_plain = _is_ours(thing.__module__) and not issubclass(thing, Model | Enum)
        return f"class{_parameters(thing) if is_plain else ''}"
    if inspect.isfunction(inspect.unwrap(thing)) or inspect.ismethod(thing):
        return f"def{_parameters(thing)}"
    return "value"


def _parameters(thing):
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # An exception that keeps the built-in constructor.
        return ""
    bare = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in parameters
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def _defined(tree):
    names = set()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                names |= {one.id for one in ast.walk(target) if isinstance(one, ast.Name)}
    return names


def _own_members(cls):
    names = {name for base in cls.__mro__ if _is_ours(base.__module__) for name in vars(base)}
    names |= _annotated(cls) | set(getattr(cls, "__members__", ()))
    return sorted(name for name in names if not (name.startswith("_") or DJANGOS_OWN.match(name)))


def _annotated(cls):
    ours = (base for base in cls.__mro__ if _is_ours(base.__module__))
    return {name for base in ours for name in inspect.get_annotations(base)}


def _is_ours(module_name):
    return module_name.partition(".")[0] in PACKAGES


def _parsed(file):
    return ast.parse(file.read_text("utf-8"))
