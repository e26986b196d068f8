"""What the story left half done, taken up again. It runs inside an installation."""

from clubs.agreeing import offers
from clubs.deals import playing
from clubs.jobs.queue import leave_rousing_to
from clubs.models import Club, DealAttempt, Import, Match, TimeOffer
from clubs.sheets import exports
from clubs.sheets.imports.undoing import undo_import
from games.books.contents import Contents
from games.bots.bot import Level
from games.bots.loo import solo
from games.models import BookWipe


def take_up():
    leave_rousing_to(lambda crew: None)
    return {
        "imports": undo_imports(),
        "offer": accept_offer(),
        "deal": finish_deal(),
        "wiped notes": Contents.unseal(BookWipe.objects.get().sealed).notes,
    }


def undo_imports():
    club = Club.objects.earliest("pk")
    for done in Import.objects.all():
        undo_import(club, done)
    return {
        "members": [row[:2] for row in exports.members(club).rows],
        "teams": sorted(club.teams.values_list("name", flat=True)),
        "results": Match.objects.filter(result__source="file").count(),
    }


def accept_offer():
    offer = TimeOffer.objects.get()
    offers.accept_time(offer.match, offer.moments[0], by=offer.match.away.team.players.first())
    return Match.objects.get(pk=offer.match_id).starts_at.isoformat()


def finish_deal():
    """How it ends is up to the bots, which may improve."""
    attempt = DealAttempt.objects.get(is_finished=False)
    while not attempt.is_finished:
        moves = attempt.line.record.moves
        move = solo.played_out(attempt.deal.dealer, moves, Level.REGULAR)[len(moves)]
        attempt = playing.choose(attempt, len(moves), move)
    return attempt.line.record.replay().over
