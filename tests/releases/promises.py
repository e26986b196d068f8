"""Which of a release's promises this checkout breaks. Anything may be added."""

import ast
from functools import reduce
from importlib import import_module

from tests.releases import offers


def broken(promised):
    """A sentence for each, given the release's `offers.listing()`."""
    yield from _gone("route", promised["routes"], offers.routes())
    yield from _gone("setting", promised["settings"], offers.settings())
    for sender, types in promised["messages"].items():
        yield from _gone(f"{sender}'s message", types, offers.messages()[sender])
    yield from _commands(promised["commands"], offers.commands())
    for name, _ in sorted(promised["migrations"].items() - offers.migrations().items()):
        yield f"migration {name} has been edited or removed"
    for name in promised["modules"]:
        try:
            module = import_module(name)
        except ImportError as error:
            yield f"module {name} cannot be imported: {error}"
        else:
            yield from _names(name, module, promised["names"].get(name, {}))


def _gone(kind, promised, offered):
    return [f"{kind} {one} is gone" for one in promised if one not in offered]


def _commands(promised, offered):
    yield from _gone("command", promised, offered)
    for name in sorted(promised.keys() & offered.keys()):
        yield from _gone(f"command {name}:", promised[name], offered[name])
        for key, now in offered[name].items():
            then = promised[name].get(key)
            if now["required"] and not (then and then["required"]):
                yield f"command {name}: {key} is now required"
            if then and not _takes_as_much(then, now):
                yield f"command {name}: {key} was {then}, and is now {now}"


def _takes_as_much(then, now):
    counts = then["nargs"] == now["nargs"] or (then["nargs"] is None and now["nargs"] != 0)
    choices = not now["choices"] or set(then["choices"] or [None]) <= set(now["choices"])
    return counts and choices


def _names(module_name, module, promised):
    for path, then in promised.items():
        try:
            now = offers.shape(reduce(offers.member, path.split("."), module))
        except AttributeError:
            yield f"{module_name}.{path} is gone"
        else:
            if not stands_in_for(then, now):
                yield f"{module_name}.{path} was {then}, and is now {now}"


def stands_in_for(then, now):
    """Whether whatever used the shape `then` can use the shape `now`."""
    (kind, _, old), (new_kind, _, new) = then.partition("("), now.partition("(")
    if kind != new_kind or not (old and new):
        return kind == new_kind
    old, new = _Parameters(old), _Parameters(new)
    return (
        new.by_position[: len(old.by_position)] == old.by_position
        and old.by_name <= new.by_name
        and new.required <= old.required
        and old.stars <= new.stars
        # Or a new parameter would swallow the first of `*args`.
        and ("*" not in old.stars or new.by_position == old.by_position)
    )


class _Parameters:
    def __init__(self, written):
        found = ast.parse(f"def f({written}: ...").body[0].args
        self.by_position = [one.arg for one in found.posonlyargs + found.args]
        self.by_name = {one.arg for one in found.args + found.kwonlyargs}
        self.stars = {star for star, one in (("*", found.vararg), ("**", found.kwarg)) if one}
        keywords = zip(found.kwonlyargs, found.kw_defaults, strict=True)
        self.required = {
            *self.by_position[: len(self.by_position) - len(found.defaults)],
            *(one.arg for one, default in keywords if default is None),
        }
