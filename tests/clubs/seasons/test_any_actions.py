"""An organiser does anything, in any order, to a season of any kind. `SEEDS=20` tries harder."""

import csv
import html
import io
import os
import re
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from clubs.models import Match, Round
from clubs.models.sides import sides_of
from clubs.nights import fixtures, pairing, seating
from clubs.refusal import Refused
from clubs.results import recording
from clubs.seasons import closing, deductions, entries
from clubs.sheets import exports
from clubs.standings.season_record import SeasonRecord
from tests import cast
from tests.clubs.seasons.kinds import KINDS, under_way
from tests.leagues import address, play_at_random, score

ROW = re.compile(
    r"<tr[^>]*>\s*<td[^>]*>\s*([^\s<]+).*?<th scope=.row.>(?:<[^>]*>|\s)*([^<]+)(.*?)</tr>", re.S
)


ACTIONS = []


def action(method):
    ACTIONS.append(method)
    return method


class Organiser:
    """Each action picks what it acts on, and may be refused."""

    def __init__(self, owner, season):
        self.owner, self.client, self.season_id = owner, cast.signed_in(owner), season.pk
        self.kind, self.seasons = season.format, season.league.seasons
        self.tried = self.done = self.undone = 0

    @property
    def season(self):
        return self.seasons.get(pk=self.season_id)

    def standings(self):
        return exports.standings(self.season).rows

    def attempt(self, rng, things, do, undo=None):
        """With `undo`, half of the time it is undone at once, which must restore the standings."""
        if not (things := list(things)):
            return
        self.tried += 1
        thing, before = things[rng.randrange(len(things))], self.standings()
        try:
            done = do(thing)
        except Refused:
            assert self.standings() == before
            return
        self.done += 1
        if undo and rng.random() < 0.5:
            self.undone += 1
            undo(thing, done)
            assert self.standings() == before

    def matches(self, **filters):
        return [one for one in self.season.matches.filter(**filters) if one.sides_are_known]

    def rounds(self):
        return (
            Round.objects.filter(night__season=self.season_id, matches__isnull=False)
            .distinct()
            .order_by("pk")
        )

    @action
    def enter_a_result(self, rng):
        self.attempt(
            rng,
            self.matches(result=None),
            lambda match: play_at_random(Match.objects.filter(pk=match.pk), rng),
            lambda match, _: recording.strike_out_result(match, by=self.owner),
        )

    @action
    def correct_a_result(self, rng):
        self.attempt(
            rng,
            self.matches(result__status="confirmed", result__source="form", stands_as_played=False),
            lambda match: (was := match.result.scores, score(match, was[::-1]))[0],
            None if self.kind.is_bracket else score,
        )

    @action
    def strike_out_a_result(self, rng):
        self.attempt(
            rng,
            self.matches(result__isnull=False),
            lambda match: recording.strike_out_result(match, by=self.owner),
        )

    @action
    def have_a_dispute(self, rng):
        def dispute(match):
            recording.deny_result(match, by=self.owner, seen=match.result.score.fingerprint)

        self.attempt(
            rng,
            self.matches(result__status="confirmed", result__source="form"),
            dispute,
            lambda match, _: score(match, match.result.scores),
        )

    @action
    def deduct(self, rng):
        self.attempt(
            rng,
            self.season.entries.order_by("pk"),
            lambda entry: deductions.deduct(entry, rng.randint(1, 3), "Late", by=self.owner),
            lambda _, made: deductions.cancel_deduction(made, by=self.owner),
        )

    @action
    def withdraw(self, rng):
        self.attempt(
            rng,
            self.season.entries.filter(withdrawn_at=None).order_by("pk"),
            lambda entry: entries.withdraw(entry, annul=rng.random() < 0.5, by=self.owner),
            lambda entry, _: entries.reinstate(entry, by=self.owner),
        )

    @action
    def reinstate(self, rng):
        away = self.season.entries.exclude(withdrawn_at=None).order_by("pk")
        self.attempt(rng, away, lambda entry: entries.reinstate(entry, by=self.owner))

    @action
    def postpone(self, rng):
        later = timedelta(days=rng.choice([1, 7]))
        self.attempt(
            rng,
            self.matches(result=None),
            lambda match: fixtures.postpone(match, match.starts_at + later),
        )

    @action
    def draw_a_round(self, rng):
        def draw(night):
            if self.kind.has_teams:
                return pairing.pair_round(night, pairing.teams_expected(night))
            everyone = [entry.player for entry in self.season.entries.order_by("pk")]
            return seating.seat_round(night, rng.sample(everyone, len(everyone) - rng.randrange(3)))

        nights = self.season.nights.all() if self.kind.is_drawn_each_round else ()
        self.attempt(rng, nights, draw, lambda _, round_: seating.unseat_round(round_))

    @action
    def change_the_tables(self, rng):
        def change(round_):
            one, other = rng.sample(list(self.owner.club.players.all()), 2)
            match rng.randrange(3):
                case 0:
                    seating.swap(round_, one, other)
                case 1:
                    seating.stand_down(round_, one)
                case 2:
                    for offer in seating.latecomer_offers(round_, [one])[:1]:
                        seating.seat_latecomers(round_, [one], offer)

        self.attempt(rng, list(self.rounds())[-2:] if self.kind.seats_players else (), change)

    @action
    def take_a_late_team(self, rng):
        def enter(division):
            team = cast.team(self.owner.club, f"Late {self.owner.club.teams.count()}")
            entries.enter_late(division, team)

        self.attempt(rng, self.season.divisions.all() if self.kind.has_teams else (), enter)

    @action
    def close_and_reopen(self, rng):
        self.tried += 1
        before, ties = self.standings(), closing.ties_to_decide(SeasonRecord(self.season))
        with suppress(Refused):
            closing.close_season(self.season, {tie.key: tie.entries[::-1] for tie in ties})
            self.every_view_agrees()
            closing.reopen_season(self.season)
        assert self.standings() == before

    def every_view_agrees(self):
        season = self.season
        screen, paper = (
            self.table_on(address(name, season)) for name in ("season", "print_standings")
        )
        assert screen == paper
        document = self.client.get(address("season_json", season, "standings")).json()
        sheet = self.client.get(address("export_season", season, "standings", "csv"))
        _, *exported = csv.reader(io.StringIO(sheet.content.decode("utf-8-sig")))
        published = document["divisions"][0]["rows"]
        assert [row[:4] for row in exported] == [
            [str(row[key]) for key in ("rank", "name", "played", "won")] for row in published
        ]
        for (place, name, cells), row in zip(screen, published, strict=True):
            assert place in ("–", f"{row['rank']}{'=' * row['shared']}")
            assert (re.sub(r" \(\d\)$", "", name), cells[0]) == (row["name"], str(row["played"]))
            if (points := row.get("score", row.get("points"))) is not None:
                assert float(cells[-1].replace("−", "-")) == pytest.approx(points, abs=0.051)

    def nobody_plays_twice_in_a_round(self):
        matches = self.season.matches.exclude(round=None).not_annulled().with_people()
        places = Counter(
            (match.round_id, player.pk)
            for match in matches
            for side in sides_of(match)
            for player in side.players
        )
        places.update(
            Round.resting.through.objects.filter(entry__player__isnull=False).values_list(
                "round", "entry__player"
            )
        )
        assert max(places.values(), default=1) == 1

    def table_on(self, page):
        rows = ROW.findall(self.client.get(page).text)
        return [
            (
                place,
                html.unescape(name).strip(),
                re.findall(r'<td class="number[^>]*>([^<]*)', cells),
            )
            for place, name, cells in rows
        ]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 1))))
@pytest.mark.parametrize(("kind", "is_event"), KINDS)
def test_whatever_is_done_the_season_stays_whole(owner, kind, is_event, seed):
    rng = Random(f"{kind.draw} {seed}")
    organiser = Organiser(owner, under_way(owner, kind, is_event, rng))
    checked = None
    for act in rng.sample(ACTIONS * 2, 2 * len(ACTIONS)):
        print(act.__name__)
        act(organiser, rng)
        # An action may find nothing to act on.
        if checked != organiser.tried:
            checked = organiser.tried
            organiser.every_view_agrees()
            organiser.nobody_plays_twice_in_a_round()
    assert organiser.done > organiser.undone > 0
