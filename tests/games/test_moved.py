import sys
from importlib import import_module
from unittest import mock

import pytest

from clubs.moved import MOVED
from games.moved import keep_old_paths


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """A package whose `services` has been broken up, and whose `store` has moved whole."""
    for name in ("__init__", "till/__init__", "till/prices", "cellar/__init__", "cellar/wine"):
        path = tmp_path / "shop" / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text("PRICE = 1")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    keep_old_paths({"shop.services.money.costs": "shop.till.prices", "shop.store": "shop.cellar"})
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "shop"]:
        del sys.modules[name]


def test_an_old_path_gives_the_same_module_though_its_packages_have_gone(shop):
    costs = __import__("shop.services.money", fromlist=["costs"]).costs
    assert costs is import_module("shop.till.prices")
    assert __import__("shop.services.money.costs").services.money.costs is costs
    assert costs.__name__ == costs.__spec__.name == "shop.till.prices"


def test_patching_an_old_path_patches_the_module(shop):
    with mock.patch("shop.services.money.costs.PRICE", 2):
        assert import_module("shop.till.prices").PRICE == 2


def test_a_package_that_moved_whole_takes_its_modules_along(shop):
    assert import_module("shop.store.wine") is import_module("shop.cellar.wine")


@pytest.mark.parametrize("path", ["shop.services.money.tips", "shop.store.beer", "shop.attic"])
def test_what_never_was_is_not_found(shop, path):
    with pytest.raises(ModuleNotFoundError, match=path):
        import_module(path)


def test_every_moved_module_is_where_the_table_says():
    for old, new in MOVED.items():
        assert import_module(old) is import_module(new)
