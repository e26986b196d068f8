"""Short ways to import a sheet into a club, and to undo that."""

from django.apps import apps

from clubs.files.layout import Choices
from clubs.files.members import members_layout, read_members
from clubs.files.reading import read_sheets
from clubs.models import Job, Ladder
from clubs.sheets.imports.members import import_members
from clubs.sheets.imports.results import import_results, season_named
from clubs.sheets.imports.undoing import undo_import
from games.models import SignalBook
from tests.clubs.files.sheets import encoded, results


def member_list(file):
    return read_members(members_layout(read_sheets(encoded(file)), Choices()))


def bring_members(club, file, answers=None):
    return import_members(club, member_list(file), answers or {})


def bring_results(season, file, answers=None):
    return import_results(season, results(season.league.game_key, file), answers or {}, by=None)


def start_from(club, game, file):
    """The season that importing `file` starts."""
    sheet = results(game, file)
    season = season_named(club, game, "", "", sheet)
    import_results(season, sheet, {}, by=None)
    return season


def everything():
    models = {*apps.get_app_config("clubs").get_models(include_auto_created=True), SignalBook}
    return {
        model: [row | {"revision": 0} for row in model.objects.order_by("pk").values()]
        for model in models - {Job, Ladder}
    }


def undo_latest(club):
    undo_import(club, club.imports.first())
