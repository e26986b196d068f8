"""What an organiser can choose between when a result is disputed, marked or abandoned."""

from dataclasses import dataclass

from clubs.league.errors import LeagueError
from clubs.league.scores import Score
from clubs.models import Match, Player, Result
from clubs.models.results import reckoner_for
from clubs.models.sides import side_names
from clubs.refusal import Refused
from clubs.results import recording
from clubs.writes.services import service


@dataclass(frozen=True)
class Version:
    """One account of a match."""

    by: Player | None
    source: Result.Source
    words: str
    # What would be recorded if it stood: None if it gives no ending.
    ending: Score | None
    # That ending in words, where it is not the account itself.
    ending_words: str = ""


def versions(result: Result) -> list[Version]:
    """The result as it was recorded, and then each objection to it."""
    accounts: list[tuple[Player | None, str, Score | None]] = [
        (result.entered_by, result.source, result.score),
        *((o.by, o.source, o.score) for o in result.objections.select_related("by")),
    ]
    return [_version(result.match, *account) for account in accounts]


@service
def settle(match: Match, *, by: Player, chosen: str) -> Result:
    """Lets the version stand whose ending has the fingerprint `chosen`."""
    _, result = recording.locked(match)
    if not by.organises:
        raise Refused("Only an organiser can settle a result.")
    if result is None or not result.awaits_organiser:
        raise Refused("This result has been settled already.")
    for version in versions(result):
        if version.ending and version.ending.fingerprint == chosen:
            seen = result.score.fingerprint
            return recording.record_result(
                match, version.ending, source=version.source, by=by, replacing=seen
            )
    raise Refused("That account of the match has just been changed. Look again.")


def _version(match: Match, by: Player | None, source: str, score: Score | None) -> Version:
    reckoner, sides, kind = reckoner_for(match), side_names(match), Result.Source(source)
    if score is None:
        return Version(by, kind, "The match has not been played", None)
    words = reckoner.detail(score, sides)
    try:
        reckoner.check(score.without_hands(), len(match.appearances.all()), match.house_rules)
    except LeagueError:
        ending = reckoner.as_it_stood(score, match.house_rules)
        return Version(by, kind, words, ending, reckoner.detail(ending, sides) if ending else "")
    return Version(by, kind, words, score)
