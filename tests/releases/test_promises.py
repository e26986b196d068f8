"""A program written against any release still finds all that it was promised."""

import pytest

from clubs.models import Match
from tests.releases.kept import RELEASES
from tests.releases.promises import broken, stands_in_for


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_every_promise_is_kept(release):
    found = list(broken(release.load("promises.json")))
    if found:
        pytest.fail("\n".join([f"Broken since {release}:", *found]), pytrace=False)


def test_each_kind_of_broken_promise_is_named(monkeypatch):
    promised = RELEASES[0].load("promises.json")
    before = set(broken(promised))
    promised["routes"].append("/bar/ as clubs:bar")
    promised["settings"].append("CLUBNIGHT_BAR")
    promised["messages"]["client"].append("order")
    promised["commands"]["serve"]["--bar"] = promised["commands"]["serve"]["--demo"]
    promised["commands"]["backup"]["argument 1"]["required"] = False
    promised["migrations"]["games.migrations.0001_initial"] = "as it was"
    promised["modules"].append("clubs.bar")
    promised["names"]["clubs.models"]["Match.barman"] = "value"
    monkeypatch.setattr(Match, "sides", lambda self: ())
    assert set(broken(promised)) - before == {
        "route /bar/ as clubs:bar is gone",
        "setting CLUBNIGHT_BAR is gone",
        "client's message order is gone",
        "command serve: --bar is gone",
        "command backup: argument 1 is now required",
        "migration games.migrations.0001_initial has been edited or removed",
        "module clubs.bar cannot be imported: No module named 'clubs.bar'",
        "clubs.models.Match.barman is gone",
        "clubs.models.Match.sides was value, and is now def(self)",
        "clubs.models.matches.Match.sides was value, and is now def(self)",
    }


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("def(a, b=..., d=..., *, c, e=...)", True),
        ("def(a=..., b=..., c=...)", True),
        ("def(a, b, *, c)", False),
        ("def(a, d=..., b=..., *, c)", False),
        ("def(z, b=..., *, c)", False),
        ("def(a, *, b=..., c)", False),
        ("def(a, /, b=..., *, c)", False),
        ("def(a, b=..., *, c, d)", False),
        ("def(a, b=...)", False),
        ("value", False),
    ],
)
def test_a_function_may_only_gain_optional_arguments(now, fits):
    assert stands_in_for("def(a, b=..., *, c)", now) == fits
