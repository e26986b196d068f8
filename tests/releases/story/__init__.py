"""The invented club whose data a release keeps. It is told through the release's own services."""

from datetime import timedelta

from django.test import override_settings
from django.utils import timezone

from clubs.jobs.queue import leave_rousing_to
from clubs.jobs.running import run_due
from clubs.members import links
from clubs.models import Alert, Job, Link, Season
from clubs.notices import reminders
from clubs.sheets import calendars
from games.bots.bot import Level
from games.engine.catalogue import GAMES
from games.tables import open_practice_table
from games.workers import Crew
from tests.releases.story import books, deals, draws, leagues, office, online
from tests.releases.story.club import Story, found_the_club
from tests.remote import cookie_of


def before_the_evening():
    """Says who is who, and which live matches are to be played, and how far."""
    leave_rousing_to(lambda crew: None)
    story = found_the_club()
    leagues.finished_loser_season(story)
    leagues.loser_season_in_its_playoffs(story)
    leagues.finished_loo_season(story)
    loser, loo = leagues.running_loser_season(story), leagues.running_loo_season(story)
    draws.tell(story)
    *compared, held, slower = map(story.open_table, online.duplicate_season(story))
    owner, (owls, *_) = story.owner, story.teams
    reader, teammate = story.rosters[0]
    links.personal_link(story.people[-1])
    Link.objects.update(used_at=timezone.now())
    feeds = [(reader, "club"), (reader, "player"), (reader, "team", owls), (owner, "player")]
    return {
        "club": story.club.get_absolute_url(),
        "calendars": [calendars.feed_for(*feed).get_absolute_url() for feed in feeds],
        "book": f"{owls.get_absolute_url()}signals.json",
        "notes": books.NOTES,
        "cookies": {
            "organiser": cookie_of(owner.user),
            "reader": cookie_of(reader.user),
            "teammate": cookie_of(teammate.user),
            "impostor": books.write_book(story),
            "opponent": cookie_of(story.rosters[1][0].user),
            "loo_player": cookie_of(loo[0].entrants[0].user),
            "visitor": "",
        },
        "finished": {
            "loser": story.open_table(loser[0]),
            "loo": story.open_table(loo[0]),
            **{f"duplicate {n}": live for n, live in enumerate(compared, start=1)},
        },
        "half_played": {
            "loser": story.open_table(loser[1]),
            "loo": story.open_table(loo[1]),
            "duplicate": slower | {"held": held},
        },
        "abandoned": story.open_table(draws.loo_ladder(story)),
        "practice": open_practice_table(GAMES["loo"], owner.user.pk, Level.BEGINNER).pk,
        "huddle": open_practice_table(GAMES["loser"], owner.user.pk, Level.BEGINNER).pk,
    }


# No worker is roused, so nothing is sent.
@override_settings(HAS_MAIL=True, PUBLIC_URL="https://cards.example.org")
def after_the_evening(cast):
    """All that a running server would move on or clear away. It adds to the cast."""
    leave_rousing_to(lambda crew: None)
    story = Story()
    draws.abandon(story, cast["abandoned"]["match"])
    books.wipe_book(story)
    attempts = deals.tell(story)
    online.tell(story)
    office.tell(story)
    reminders.review(story.club.pk)
    Job.objects.update(due_at=timezone.now())
    run_due(Crew.JOBS)
    # As if they had failed, so that they still wait when the tests read the rows.
    tomorrow = timezone.now() + timedelta(days=1)
    Job.objects.update(due_at=tomorrow, tries=1)
    Alert.objects.exclude(due_at=None).update(due_at=tomorrow, tries=1)
    seasons = Season.objects.order_by("pk")
    return cast | {
        "seasons": [season.get_absolute_url() for season in seasons],
        "nights": [night.get_absolute_url() for one in seasons for night in one.nights.all()[:1]],
        "attempts": attempts,
    }
