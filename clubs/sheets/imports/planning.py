"""What importing a results sheet would do to a season. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from django.utils import timezone

from clubs.files.dates import spelt_out
from clubs.files.doubts import NO, YES, Question
from clubs.files.personal_names import ERASED
from clubs.files.season_sheet import SeasonSheet, SheetDeduction, Slot, Who
from clubs.files.sheet import SheetError
from clubs.files.values import folded
from clubs.league.scores import RECKONERS
from clubs.models import Deduction, Entry, Player, Round, Season, Team
from clubs.models.members import BOT_MARK, HOME_OF_BOTS
from clubs.sheets.imports import names, pairing
from clubs.sheets.imports.pairing import Incoming
from clubs.sheets.imports.preview import Answers, Fate, Line, Preview
from clubs.sheets.imports.recognising import recognised
from games.engine.wording import counted

# Saving holds SQLite's one write lock, for which live tables wait.
MOST_MATCHES = 1000
CLOSING = "closing"
# A season whose last match is older than this is probably over.
LONG_OVER = timedelta(days=120)


class ResultsPlan:
    def __init__(self, season: Season, sheet: SeasonSheet, answers: Answers) -> None:
        """`season` is unsaved if the import is to start it."""
        self.season, self.sheet = season, sheet
        self.game, self.format = season.league.game, season.format
        if sheet.draw and sheet.draw != self.format.draw:
            raise SheetError(
                f"This sheet is of another kind of season than {season}. Import it as a new one."
            )
        self.preview = Preview()
        self.preview.take_up(sheet.doubts)
        self._matches = season.matches.in_playing_order() if season.pk else []
        self._resolve_names(answers)
        self._entries = self._read_entries()
        self.to_save = self._sort_matches()
        self.deductions = self._new_deductions()
        self.rounds = self._new_rounds()
        self.rests = self._new_rests()
        self.unused = self._unused()
        self.entering = [
            who for who in sheet.entrants if who not in self.unused and not self._entry(who)
        ]
        self.new_teams, self.new_players = self._new(self.teams), self._new(self.players)
        self.tie_order = {
            who: order
            for who, order in sheet.tie_order.items()
            if who not in self.unused
            and ((entry := self._entry(who)) is None or entry.tie_order is None)
        }
        self.preview.besides = list(self._besides())
        self.preview.skip(sheet.skipped)
        self.closes = self._ask_to_close(answers)
        if empty := [team.name for team in self.new_teams if not self.roster_of(team)]:
            self.preview.cautions.append(
                f"No players are named for {', '.join(empty)}. Add them on each team’s page, or "
                "import a list of members with a “team” column."
            )
        if season.closed_at and self.preview.changes_anything:
            raise SheetError(f"{season} is closed. Reopen it, or give a name for a new season.")

    def entrant(self, who: Who) -> Team | Player:
        return self.teams[who] if self.format.has_teams else self.players[who]

    def roster_of(self, team: Team) -> list[Player]:
        """A new team's players are the last that the sheet names for it, if it names any."""
        line_ups = (
            players
            for one in reversed(self.to_save)
            for side, players in zip(one.sides, one.line_ups, strict=False)
            if side is team and players
        )
        return [player for player in next(line_ups, ()) if not player.left_at]

    def _unused(self) -> set[Who]:
        """Those named only in rows that are not saved, who therefore join nothing."""
        used = {who for one in self.to_save for who in one.written.names}
        used |= {one.who for one in self.deductions} | {who for _, who in self.rests}
        return {who for match in self.sheet.matches for who in match.names} - used

    def _new(self, named: dict[Who, names.Named]) -> list[names.Named]:
        return [one for who, one in named.items() if not one.pk and who not in self.unused]

    def _ask_to_close(self, answers: Answers) -> bool:
        matches = self.sheet.matches
        if self.season.pk or not matches or timezone.localdate() - matches[-1].slot.day < LONG_OVER:
            return False
        text = f"The last match was on {spelt_out(matches[-1].slot.day)}. Is the season over?"
        options = {YES: "Yes: close it, unless a tie needs my ruling", NO: "No: leave it open"}
        answer = YES if answers.get(CLOSING) == YES else NO
        self.preview.questions.append(Question(CLOSING, text, options, answer))
        return answer == YES

    def _resolve_names(self, answers: Answers) -> None:
        club, sheet = self.season.league.club, self.sheet
        entrants = [*sheet.entrants, *sheet.guests, *sheet.withdrawn]
        lined_up = [who for match in sheet.matches for side in match.line_ups for who in side]

        def new_player(who: Who) -> Player:
            role = Player.Role.GUEST if who in sheet.guests else Player.Role.MEMBER
            player = Player(club=club, name=who.name, role=role)
            if who in sheet.visitors:
                player.visiting_from, player.left_at = sheet.other_club, timezone.now()
            if who.name.endswith(BOT_MARK):
                player.role, player.left_at = Player.Role.GUEST, timezone.now()
                player.visiting_from = HOME_OF_BOTS
            if ERASED.fullmatch(who.name):
                player.is_erased, player.left_at = True, timezone.now()
            return player

        def new_team(who: Who) -> Team:
            return Team(club=club, name=who.name)

        teams, players = (entrants, lined_up) if self.format.has_teams else ([], entrants)
        rows, has_teams = sheet.matches, self.format.has_teams
        known_teams, known = list(club.teams.all()), list(club.players.order_by("pk"))
        renamed = recognised(rows, self._matches if has_teams else (), known_teams, lined_up=False)
        self.teams = names.resolve(teams, known_teams, new_team, self.preview, answers, renamed)
        gone = recognised(rows, self._matches, known, lined_up=has_teams)
        self.players = names.resolve(players, known, new_player, self.preview, answers, gone)

    def _read_entries(self) -> dict[int | None, Entry]:
        entries = self.season.entries.all() if self.season.pk else []
        return {entry.team_id or entry.player_id: entry for entry in entries}

    def _entry(self, who: Who) -> Entry | None:
        return self._entries.get(self.entrant(who).pk)

    def _sort_matches(self) -> list[Incoming]:
        incoming = self.incoming = [
            Incoming(
                written,
                [self.entrant(who) for who in written.sides],
                [[self.players[who] for who in side] for side in written.line_ups],
                side_count=self.game.teams or 0,
            )
            for written in self.sheet.matches
        ]
        for one in incoming:
            self._check(one)
        pairing.pair_up(incoming, self._matches)
        seated: dict[tuple[date, int], set[int]] = defaultdict(set)
        for match in self._matches if self.format.seats_players else ():
            slot = match.day, match.round_number
            seated[slot].update(side.pk for side in match.entrants)
        to_save = []
        for one in incoming:
            fate, note = self._fate(one, seated[one.day, one.written.slot.round])
            self.preview.lines.append(Line(one.written.row, fate, self._in_words(one), note))
            if fate is Fate.ADDED:
                to_save.append(one)
        if len(to_save) > MOST_MATCHES:
            raise SheetError(
                f"The sheet has more than the limit of {MOST_MATCHES:,} new matches. "
                "Import one season at a time."
            )
        return to_save

    def _check(self, one: Incoming) -> None:
        row, size = one.written.row, self.season.team_size
        for group in (one.sides, [player for side in one.line_ups for player in side]):
            if twice := [named for named in group if group.count(named) > 1]:
                raise SheetError(f"Row {row}: {twice[0]} would be in this match twice.")
        if any(one.line_ups) and any(len(side) != size for side in one.line_ups):
            raise SheetError(f"Row {row}: name {size} players for each team, or none at all.")

    def _fate(self, one: Incoming, seated: set[int]) -> tuple[Fate, str]:
        match = one.match
        if match is None:
            if clash := [side for side in one.sides if side.pk in seated]:
                return Fate.SKIPPED, (
                    f"{clash[0]} is at another table in round {one.written.slot.round} that "
                    "night. If this was a later round, say so in a “round” column."
                )
            return Fate.ADDED, ""
        if one.written.scores is None or one.agrees_with(match):
            return Fate.MATCHED, "Already in the season"
        if hasattr(match, "result"):
            return Fate.SKIPPED, (
                f"The season has another result: {match.result.summary}. "
                "To change that, correct it on the match’s page."
            )
        if match.is_live:
            return Fate.SKIPPED, "This match is being played at a live table."
        return Fate.ADDED, f"The result of the match set for {spelt_out(match.day)}"

    def _in_words(self, one: Incoming) -> str:
        sides, score = [side.name for side in one.sides], one.score_in(None)
        sides = self.format.name_sides(sides)
        if score is None:
            what = f"{(' v ' if len(sides) == 2 else ', ').join(sides)}, to be played"
        else:
            what = RECKONERS[self.season.league.game_key].detail(score, sides)
        return f"{spelt_out(one.day)}: {what}"

    def _new_deductions(self) -> list[SheetDeduction]:
        made = Deduction.objects.filter(entry__in=self._entries.values())
        unclaimed = Counter((one.entry_id, one.points) for one in made)
        new = []
        for deduction in self.sheet.deductions:
            entry = self._entry(deduction.who)
            if entry and unclaimed[entry.pk, deduction.points]:
                unclaimed[entry.pk, deduction.points] -= 1
            else:
                new.append(deduction)
        return new

    def _new_rounds(self) -> list[Slot]:
        zone = self.season.league.club.zone
        rounds = Round.objects.filter(night__season=self.season.pk or 0).select_related("night")
        held = {Slot(one.night.starts_at.astimezone(zone).date(), one.number) for one in rounds}
        return [slot for slot in dict.fromkeys(self.sheet.empty_rounds) if slot not in held]

    def _new_rests(self) -> list[tuple[Slot, Who]]:
        zone = self.season.league.club.zone
        rests = Round.resting.through.objects.filter(round__night__season=self.season.pk or 0)
        rows = rests.values_list("round__night__starts_at", "round__number", "entry")
        had = {(Slot(at.astimezone(zone).date(), number), entry) for at, number, entry in rows}
        return [
            (slot, who)
            for slot, who in dict.fromkeys(self.sheet.rests)
            if (slot, (entry := self._entry(who)) and entry.pk) not in had
        ]

    def _besides(self) -> Iterable[str]:
        if not self.season.pk:
            yield f"A new season is started: {self.season}."
        divisions = self.season.divisions.all() if self.season.pk else []
        known = {"", *(folded(division.name) for division in divisions)}
        wanted = [self.sheet.entrants[who] for who in self.entering]
        listings = {
            "New divisions": [name for name in dict.fromkeys(wanted) if folded(name) not in known],
            "New teams": [team.name for team in self.new_teams],
            "New players": [player.name for player in self.new_players],
            "Joining the season": [
                self.entrant(who).name for who in self.entering if self.entrant(who).pk
            ],
            "Deductions": [f"{one.points} from {one.who.name}" for one in self.deductions],
            "Rests and byes": [who.name for _, who in self.rests],
            "Ties are decided for": [who.name for who in self.tie_order],
        }
        yield from (f"{kind}: {', '.join(some)}." for kind, some in listings.items() if some)
        if self.rounds:
            yield f"The season gains {counted(len(self.rounds), 'round')} not yet seated."
