from clubs.alphabet import sort_key
from clubs.seasons.forms.entries import DeductionForm, DivisionsForm
from clubs.sheets import exports
from tests import cast, leagues

IN_ORDER = [
    *("Abe", "Ægir", "Agnes", "Dan", "de Vries", "Đorđe", "Dot", "Eli", "Émile", "Eve", "Iñigo"),
    *("Ivy", "Lena", "Łukasz", "Lydia", "Otto", "Øystein", "Pam", "Zoë", "Zofia", "Ярослав"),
]
BACKWARDS = IN_ORDER[::-1]


def test_accents_strokes_and_capitals_do_not_move_a_name():
    assert sorted(BACKWARDS, key=sort_key) == IN_ORDER


def test_every_list_of_names_is_in_that_order(club):
    players = [cast.player(club, name, login=False) for name in BACKWARDS]
    season = leagues.loo_season(club, players)
    for player in players:
        cast.team(club, player.name, [player])
    lists = {
        "players": club.players.all(),
        "teams": club.teams.all(),
        "standings": leagues.rows(season),
        "deductions": DeductionForm(season).fields["entry"].queryset,
        "divisions": DivisionsForm(season).entries,
        "export": [row[0] for row in exports.members(club).rows],
    }
    for where, found in lists.items():
        assert list(map(str, found)) == IN_ORDER, where
