"""What a list's team column does. It forms teams and fills empty ones, but changes no other."""

from collections import defaultdict
from collections.abc import Mapping

from clubs.files.members import Person
from clubs.files.season_sheet import Spellings
from clubs.files.values import folded
from clubs.members.teams import TEAM_SIZES
from clubs.models import Club, Player, Team
from clubs.sheets.imports.preview import Preview
from games.engine.wording import listed


def plan_rosters(
    club: Club, players: Mapping[Person, Player], preview: Preview
) -> tuple[dict[str, list[Player]], dict[Team, list[Player]]]:
    """The teams to form, and those to fill."""
    teams = club.teams.prefetch_related("players", "entries__season__league")
    known = {folded(team.name): team for team in teams}
    rosters = {team: list(team.players.all()) for team in teams}
    new, filled = {}, {}
    for name, roster in _listed(players).items():
        team = known.get(folded(name))
        if team and rosters[team]:
            if others := [one.name for one in roster if one not in rosters[team]]:
                preview.cautions.append(
                    f"{team} keep the players that they have. "
                    f"To bring in {listed(others)}, change the team on its page."
                )
        elif len(roster) not in TEAM_SIZES:
            preview.cautions.append(
                f"{name} is not formed: a team has two or three players, and it has {len(roster)}."
            )
        elif team is None:
            new[name] = roster
        elif obstacle := _obstacle(team, roster, rosters):
            preview.cautions.append(f"{team} still have no players: {obstacle}.")
        else:
            filled[team] = rosters[team] = roster
    for kind, some in (("New teams", new), ("Teams that gain their players", filled)):
        if some:
            preview.besides.append(f"{kind}: {', '.join(map(str, some))}.")
    return new, filled


def _listed(players: Mapping[Person, Player]) -> dict[str, list[Player]]:
    spellings = Spellings(name for person in players for name in person.teams)
    rosters: dict[str, list[Player]] = defaultdict(list)
    for person, player in players.items():
        for name in dict.fromkeys(spellings.who(name).name for name in person.teams):
            if not player.left_at and player not in rosters[name]:
                rosters[name].append(player)
    return rosters


def _obstacle(team: Team, roster: list[Player], rosters: Mapping[Team, list[Player]]) -> str:
    for season in (entry.season for entry in team.entries.all() if not entry.season.closed_at):
        if len(roster) < season.team_size:
            return f"{season} is for teams of {season.team_size}"
        for rival, theirs in rosters.items():
            if any(entry.season_id == season.pk for entry in rival.entries.all()):
                for player in (one for one in roster if one in theirs):
                    return f"{player} plays for {rival} in {season}"
    return ""
