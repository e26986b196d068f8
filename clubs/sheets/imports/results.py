"""Saving a results sheet: all of it or none, each result checked as any other is."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import cache

from django.utils import timezone

from clubs.files.season_sheet import SeasonSheet, Slot, Who
from clubs.files.values import folded
from clubs.league.nights import night_on
from clubs.models import (
    Division,
    Entry,
    Match,
    Night,
    Player,
    Result,
    Round,
    Season,
)
from clubs.models.members import BOT_MARK
from clubs.nights import fixtures
from clubs.refusal import Refused
from clubs.results.batches import Batch, can_take
from clubs.results.recording import RefusedResult, record_result
from clubs.seasons import closing
from clubs.seasons.deductions import deduct
from clubs.seasons.setup import DIVISION_NAMES, new_entry
from clubs.sheets.imports.destinations import LONGEST_TITLE as LONGEST_TITLE
from clubs.sheets.imports.destinations import season_named as season_named
from clubs.sheets.imports.pairing import Incoming
from clubs.sheets.imports.planning import ResultsPlan
from clubs.sheets.imports.preview import Answers, Preview
from clubs.sheets.imports.undoing import undoable
from clubs.standings.season_record import SeasonRecord
from clubs.writes.guards import check_open
from clubs.writes.services import service
from games.models import SignalBook

USUAL_TIME = time(19, 30)


@service
def import_results(
    season: Season, sheet: SeasonSheet, answers: Answers, by: Player | None, seen: str | None = None
) -> Preview:
    """Saves `season` too, if it is new."""
    league = season.league
    rivals = Season.objects.filter(league__club=league.club, league__game_key=league.game_key)
    if not season.pk and rivals.filter(league__name=league.name, name=season.name).exists():
        raise Refused(f"{season} has just been started. Look at the preview again.")
    plan = ResultsPlan(season, sheet, answers)
    plan.preview.check(seen)
    if plan.preview.changes_anything:
        with undoable(league.club, season, plan.preview.summary):
            _Saving(plan, by).save()
            if plan.closes and not closing.ties_to_decide(SeasonRecord(season)):
                closing.close_season(season, {})
    return plan.preview


class _Saving:
    def __init__(self, plan: ResultsPlan, by: Player | None) -> None:
        self.plan, self.by, self.season = plan, by, plan.season
        self.zone = self.season.league.club.zone
        if not self.season.league.pk:
            self.season.league.save()
        if not self.season.pk:
            self.season.save()
        check_open(self.season)
        self.divisions = {folded(one.name): one for one in self.season.divisions.all()}
        entries = self.season.entries.select_related("team", "player")
        self.entries = {entry.entrant: entry for entry in entries}
        self.nights = self._read_nights()

    def save(self) -> None:
        self._add_newcomers()
        guests = self.plan.sheet.guests - self.plan.unused if self.season.is_event else set()
        for who in [*self.plan.entering, *sorted(guests)]:
            if not who.name.endswith(BOT_MARK):
                self._entry(who)
        self._division("")
        for slot in self.plan.rounds:
            self._round(slot)
        if self.season.format.is_bracket:
            self._save_ties()
        else:
            self._save_matches()
        for slot, who in self.plan.rests:
            self._round(slot).resting.add(self._entry(who))
        if self.season.is_event and len(self._read_nights()) != 1:
            raise Refused("An event is one night, so all of its sheet’s rows need the same date.")
        for deduction in self.plan.deductions:
            deduct(self._entry(deduction.who), deduction.points, deduction.reason, by=self.by)
        for who, order in self.plan.tie_order.items():
            Entry.objects.filter(pk=self._entry(who).pk).update(tie_order=order)

    def _add_newcomers(self) -> None:
        Player.objects.bulk_create(self.plan.new_players)
        for team in self.plan.new_teams:
            team.book = SignalBook.objects.create()
            team.save()
            team.players.set(self.plan.roster_of(team))

    def _entry(self, who: Who) -> Entry:
        entrant = self.plan.entrant(who)
        if entrant not in self.entries:
            division = self._division(self.plan.sheet.entrants.get(who, ""))
            entry = self.entries[entrant] = new_entry(division, entrant)
            entry.is_visitor = who in self.plan.sheet.visitors
            entry.seed = self.plan.sheet.seeds.get(who)
            if who in self.plan.sheet.withdrawn:
                entry.withdrawn_at, entry.is_annulled = timezone.now(), True
            entry.save()
        return self.entries[entrant]

    def _division(self, name: str) -> Division:
        """Whoever is given none joins the lowest."""
        if not name and self.divisions:
            return list(self.divisions.values())[-1]
        name = name or DIVISION_NAMES[0]
        if folded(name) not in self.divisions:
            level = len(self.divisions)
            self.divisions[folded(name)] = self.season.divisions.create(name=name, level=level)
        return self.divisions[folded(name)]

    def _starts_at(self, slot: Slot) -> datetime:
        night = self.nights.get(slot.day) or next(iter(self.nights.values()), None)
        usual = night.starts_at.astimezone(self.zone).time() if night else USUAL_TIME
        return night_on(slot.day, slot.at or usual, self.zone)

    def _round(self, slot: Slot) -> Round:
        if slot.day not in self.nights:
            self.nights[slot.day] = self.season.nights.create(starts_at=self._starts_at(slot))
        return self.nights[slot.day].rounds.get_or_create(number=slot.round)[0]

    def _save_matches(self) -> None:
        plain = []
        for one in self.plan.to_save:
            if one.match and not (can_take(one.match) and one.match.day == one.day):
                with _naming_row(one):
                    self._save_alone(one, one.match)
            else:
                plain.append(one)
        batch, round_for = Batch(self.season, self.by), cache(self._round)
        numbers: dict[int | date, set[int]] = defaultdict(set)
        for round_id, at, number in self.season.matches.values_list("round", "starts_at", "number"):
            numbers[round_id or at.astimezone(self.zone).date()].add(number)
        rows = {}
        for one in plain:
            if not (match := one.match):
                round_ = None if self.season.format.is_any_time else round_for(one.written.slot)
                match = self._new_match(one, round_, numbers[round_.pk if round_ else one.day])
                batch.add_match(match, one.seated)
            _set_stake(match, one)
            if score := one.score_in(one.match):
                batch.add_result(match, score, one.seated, one.players)
                rows[id(match)] = one.written.row
        try:
            batch.save()
        except RefusedResult as refusal:
            raise Refused(f"Row {rows[id(refusal.first.match)]}: {refusal}") from refusal

    def _save_ties(self) -> None:
        """One by one, since each result decides who is in a later tie."""
        is_new = not self.season.matches.exists()
        if is_new:
            for one in self.plan.to_save:
                self._round(one.written.slot)
            fixtures.draw(self.season, list(self.divisions.values()))
            self.nights = self._read_nights()
        for one in self.plan.to_save:
            with _naming_row(one):
                one.match = self._tie_for(one, may_recast=is_new)
                self._save_alone(one, one.match)

    def _tie_for(self, one: Incoming, *, may_recast: bool) -> Match:
        home, away = (self._entry(who) for who in one.written.sides)
        waiting = self.season.matches.filter(result=None).order_by("stage", "slot").with_people()
        tie = max(waiting, key=lambda tie: len({home, away} & {*tie.sides}), default=None)
        if tie and {home, away} != {*tie.sides} and may_recast and one.written.scores:
            # It was played before an earlier result was corrected, and stands.
            tie.home, tie.away, tie.stands_as_played = home, away, True
            tie.save(update_fields=["home", "away", "stands_as_played"])
        if tie is None or {home, away} != {*tie.sides}:
            raise Refused(f"The bracket does not have {home} meeting {away}.")
        return tie

    def _save_alone(self, one: Incoming, match: Match) -> None:
        if match.day != one.day:
            fixtures.postpone(match, self._starts_at(one.written.slot))
            self.nights = self._read_nights()
        _set_stake(match, one)
        match.save(update_fields=["rules"])
        if score := one.score_in(match):
            record_result(match, score, source=Result.Source.FILE, by=self.by, players=one.players)

    def _new_match(self, one: Incoming, round_: Round | None, taken: set[int]) -> Match:
        """Not yet saved. Its table's number is added to those `taken` in its round."""
        written = one.written
        entries = [self._entry(who) for who in written.sides]
        number = (written.table not in taken and written.table) or max(taken, default=0) + 1
        taken.add(number)
        divisions = {entry.division_id for entry in entries}
        match = Match(
            season=self.season,
            division=next(one for one in self.divisions.values() if one.pk in divisions),
            round=round_,
            number=number,
            is_playoff=written.is_playoff,
            deal_key=written.duplicate,
            starts_at=self._starts_at(written.slot),
        )
        if self.season.format.has_teams:
            match.home, match.away = entries
        return match

    def _read_nights(self) -> dict[date, Night]:
        return {night.day: night for night in self.season.nights.all()}


def _set_stake(match: Match, one: Incoming) -> None:
    if one.written.stake not in (None, match.house_rules.get("stake", 1)):
        match.rules = {**match.house_rules, "stake": one.written.stake}


@contextmanager
def _naming_row(one: Incoming) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(f"Row {one.written.row}: {refusal}") from refusal
