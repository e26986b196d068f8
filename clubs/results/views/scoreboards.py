"""A match's scores and hands with names put to them, as its page and its scorecard show them."""

from collections.abc import Sequence
from dataclasses import dataclass

from clubs.league.scores import Card
from clubs.models import Appearance, Match, Team
from clubs.models.results import reckoner_for
from clubs.models.sides import side_names
from clubs.results import permissions
from clubs.web.access import ClubRequest


@dataclass(frozen=True)
class Side:
    name: str
    team: Team | None
    appearances: list[Appearance]
    score: int | None
    shown: str
    is_mine: bool
    deals_next: bool


@dataclass(frozen=True)
class Line:
    words: str
    # Each side's name, and its score once the hand was settled.
    scores: list[tuple[str, str]]


@dataclass(frozen=True)
class Sheet:
    template: str
    hand: str
    sides: list[Side]
    lines: list[Line]
    prompt: str
    # The sides from the highest score down once there is a result, and until then as they sit.
    ranked: list[Side]
    # The result has been corrected, so that its hands no longer add up to it.
    is_overruled: bool


def sheet(
    request: ClubRequest,
    match: Match,
    seats: Sequence[Appearance],
    scores: Sequence[int] = (),
    card: Card | None = None,
) -> Sheet:
    league, reckoner, names = match.season.league, reckoner_for(match), side_names(match)
    mine = permissions.side_of(match, request.player.pk) if request.player else None
    teams = {side: entry.team for side, entry in enumerate(match.sides) if entry}
    score_of = dict(enumerate(scores))
    in_play = card is not None and not card.over and not hasattr(match, "result")
    sides = [
        Side(
            name=name,
            team=teams.get(side),
            appearances=[seat for seat in seats if league.game.side_of(seat.seat) == side],
            score=score_of.get(side),
            shown=reckoner.shown(score_of[side]) if side in score_of else "",
            is_mine=side == mine,
            deals_next=in_play and card is not None and card.dealer == side,
        )
        for side, name in enumerate(names)
    ]
    players = [str(seat.player) for seat in seats]
    lines = [
        Line(
            " ".join(hand.sentences).format(*players),
            list(zip(names, map(reckoner.shown, hand.scores), strict=True)),
        )
        for hand in (card.hands if card else ())
    ]
    prompt = card.prompt.format(*players) if card and in_play else ""
    ranked = sorted(sides, key=lambda one: -(one.score or 0)) if hasattr(match, "result") else sides
    template = f"clubs/games/{league.game_key}/board.html"
    ending = card.ending.scores if card and card.ending and not in_play else scores
    return Sheet(
        template, reckoner.hand, sides, lines, prompt, ranked, list(ending) != list(scores)
    )
