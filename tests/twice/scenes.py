"""States of a club, in at least one of which each form can be sent with success.

A form is looked for at its own address in each scene in turn, and whatever it requires is made
up. So a new form needs nothing here, unless it needs a new state, another page or real answers.
"""

from dataclasses import dataclass, field

from django.test import Client
from django.utils import timezone

from clubs.agreeing.offers import offer_times
from clubs.alerts import by_mail
from clubs.members import links, players
from clubs.models import Club, Feed, Player
from clubs.nights.seating import seat_round
from clubs.online import lobby
from clubs.results import scorecards
from clubs.seasons import any_time, closing, entries, playoffs
from clubs.tables.open_tables import call_for_players
from clubs.tables.opening import table_for
from games.engine.catalogue import GAMES
from games.models import Table
from games.tables import open_casual_table
from tests import cast, leagues
from tests.clubs.files.sheets import LOSER, MEMBERS
from tests.clubs.sheets.imports.bringing import bring_members
from tests.people import give_password

SCENES = []
# The page that shows a route's form, if that is not the route's own.
SHOWN_ON = {
    "clubs:accept_time": "clubs:match",
    "clubs:confirm_result": "clubs:match",
    "clubs:deals_play": "clubs:deals",
    "clubs:deny_result": "clubs:enter_result",
    "clubs:discard_scorecard": "clubs:scorecard",
    "clubs:finish_scorecard": "clubs:scorecard",
    "clubs:join_answer": "clubs:join_requests",
    "clubs:lobby_bots": "clubs:lobby",
    "clubs:lobby_chat": "clubs:lobby",
    "clubs:lobby_check_in": "clubs:lobby",
    "clubs:member_back": "clubs:member",
    "clubs:member_link": "clubs:member",
    "clubs:next_round": "clubs:night",
    "clubs:night_answer": "clubs:night",
    "clubs:open_table_answer": "clubs:open_table",
    "clubs:play_live": "clubs:match",
    "clubs:settle_result": "clubs:match",
    "clubs:sign_out": "clubs:account",
    "clubs:take_back_times": "clubs:match",
    "clubs:undo_hand": "clubs:scorecard",
    "games:play_now": "games:lobby",
}
# The button that saves, for a form that shows a preview first.
AFTER_PREVIEW = {"clubs:import_members": "save", "clubs:import_results": "save"}


@dataclass
class Scene:
    client: Client
    # What each part of a URL is. A route with any other part is not tried here.
    values: dict
    # By route. Those named in either are sent here even if another scene has sent them.
    answers: dict = field(default_factory=dict)
    queries: dict = field(default_factory=dict)


def scene(set_up):
    SCENES.append(set_up)
    return set_up


def parts(club, **things):
    return {"slug": club.slug} | {f"{name}/pk": thing.pk for name, thing in things.items()}


def at_match(player, match, **answers):
    values = parts(player.club, matches=match, seasons=match.season, nights=match.round.night)
    named = {f"clubs:{name}": given for name, given in answers.items()}
    return Scene(cast.signed_in(player), values | {"side": 0}, named)


def a_player_of(entry):
    return entry.team.players.first()


@scene
def a_visitor(owner):
    give_password(owner.user)
    owner.user.email = "olive@example.org"
    owner.user.save()
    link = links.personal_link(cast.player(owner.club, "Nell Newcomer", login=False))
    table = open_casual_table(GAMES["loo"], 5, {}, {}, owner.user.pk)
    answers = {
        "clubs:sign_in": {"username": owner.user.username},
        "clubs:code": {"code": link.spaced_code},
        "clubs:forgotten": {"who": owner.user.username},
    }
    return Scene(Client(), {"token": link.token, "table_id": table.pk, "game": "loo"}, answers)


@scene
def the_owner_and_members(owner):
    club = owner.club
    give_password(owner.user)
    owner.user.is_host = True
    owner.user.save()
    ada, bram = (cast.player(club, name) for name in ("Ada", "Bram"))
    twin = cast.player(club, "Ada Again", login=False, email="ada@example.org")
    links.personal_link(ada)
    feed = Feed.objects.create(holder=owner, scope="club")
    team = cast.team(club, "Owls")
    answers = {
        "clubs:account": {"name": "Olive Oyster"},
        "clubs:account_face": {"hair": "u"},
        "clubs:club_delete": {"name": club.name},
        "clubs:import_members": {"pasted": MEMBERS},
        "clubs:import_results": {"pasted": LOSER, "league": "Old league", "season": "Spring"},
        "clubs:member": {"name": "Ada Quill"},
        "clubs:membership": {"name": "Olive Oyster"},
        "clubs:print_sign_in_cards": {"players": ["Bram"]},
        "clubs:settings": {"name": "Lamp Street Card Club"},
        "clubs:team_edit": {"name": "Barn Owls"},
        "clubs:team_new": {"players": [ada.pk, bram.pk]},
    }
    queries = {"clubs:member_merge": f"duplicate={twin.pk}", "clubs:season_new": "game=loo"}
    values = parts(club, members=ada, teams=team, calendars=feed)
    return Scene(cast.signed_in(owner), values, answers, queries)


@scene
def a_stranger(owner):
    Club.objects.filter(pk=owner.club_id).update(has_public_standings=True, joining_token="join-us")
    return Scene(Client(), parts(owner.club) | {"token": "join-us"})


@scene
def news_and_subs(owner):
    club = owner.club
    Club.objects.filter(pk=owner.club_id).update(currency="£", yearly_sub=1000)
    values = parts(
        club,
        notices=club.notices.create(text="Bring a mug"),
        joining=club.join_requests.create(user=cast.user("Nell"), name="Nell"),
        lines=owner.money.create(club=club, kind="charge", amount=100, day="2026-01-08"),
        nights=leagues.loo_season(club).nights.first(),
        players=owner,
    )
    answers = {
        "clubs:money_set_up": {"night_fee": "2"},
        "clubs:night_note": {"note": "Bring £2"},
        "clubs:notice": {"text": "Bring a cup"},
    }
    return Scene(cast.signed_in(owner), values, answers)


@scene
def a_list_is_imported(owner):
    bring_members(owner.club, MEMBERS)
    return Scene(cast.signed_in(owner), parts(owner.club, imports=owner.club.imports.get()))


@scene
def a_member(owner):
    return Scene(cast.signed_in(cast.player(owner.club, "Milo Member")), parts(owner.club))


@scene
def a_letter_has_come(owner):
    values = parts(owner.club) | {"token": by_mail.token_of(owner)}
    return Scene(cast.signed_in(owner), values, {"clubs:alert_choices": {"notice": "off"}})


@scene
def a_newcomer(owner):
    newcomer = cast.player(owner.club, "Nell Newcomer", login=False)
    return Scene(cast.signed_in(owner), parts(owner.club, members=newcomer))


@scene
def someone_has_left(owner):
    players.leave(leaver := cast.player(owner.club, "Lou Leaver"))
    return Scene(cast.signed_in(owner), parts(owner.club, members=leaver))


@scene
def the_club_is_offered(owner):
    heir = cast.player(owner.club, "Hal Heir", role=Player.Role.ORGANISER)
    give_password(heir.user)
    return Scene(cast.signed_in(heir), {"token": links.offer_club(heir).token}, {"clubs:link": {}})


@scene
def fixtures_to_play(owner):
    season = leagues.loser_season(owner.club, divisions=2)
    match, late = season.matches.first(), cast.team(owner.club, "Moles")
    result = {"winner": 0, "letters": 2}
    found = at_match(
        owner,
        match,
        enter_result=result,
        night_results={f"{match.pk}-{name}": answer for name, answer in result.items()},
        postpone={"day": "2099-12-01"},
        night_move={"day": "2099-12-01"},
        season_details={"name": "Spring"},
    )
    other = season.entries.exclude(division=match.division).first()
    found.answers["clubs:divisions"] = {
        f"entry_{match.home_id}": other.division_id,
        f"entry_{other.pk}": match.division_id,
    }
    deduction = match.home.deductions.create(points=1, reason="Late")
    found.values |= parts(owner.club, entries=match.home, deductions=deduction)
    found.queries = {
        "clubs:late_entry": f"team={late.pk}&division={match.division_id}",
        "clubs:season_new": "game=loser",
    }
    return found


@scene
def a_player_before_the_match(owner):
    match = leagues.loser_season(owner.club, 2).matches.get()
    return at_match(a_player_of(match.home), match)


def a_match_with_an_offer(club):
    match = leagues.loser_season(club, 2, leeway_days=3).matches.get()
    offer_times(match, [leagues.FIRST], by=a_player_of(match.home))
    return match


@scene
def times_are_offered_to_us(owner):
    match = a_match_with_an_offer(owner.club)
    return at_match(a_player_of(match.away), match, offer_times={"first": "2099-01-09T20:00"})


@scene
def we_have_offered_times(owner):
    match = a_match_with_an_offer(owner.club)
    return at_match(a_player_of(match.home), match)


@scene
def a_team_has_withdrawn(owner):
    entry = leagues.loser_season(owner.club).entries.first()
    entries.withdraw(entry, annul=True, by=owner)
    return Scene(cast.signed_in(owner), parts(owner.club, entries=entry))


@scene
def an_opponent_has_given_the_result(owner):
    match = leagues.loser_season(owner.club, 2).matches.get()
    leagues.score(match, [2, 5], by=a_player_of(match.home))
    return at_match(a_player_of(match.away), match)


@scene
def a_dispute(owner):
    match = leagues.loser_season(owner.club).matches.first()
    leagues.score(match, [2, 5], by=a_player_of(match.home))
    leagues.score(match, [5, 2], by=a_player_of(match.away))
    found = at_match(owner, match, withdraw={})
    found.values |= parts(owner.club, entries=match.home)
    return found


@scene
def a_scorecard(owner):
    match = leagues.loser_season(owner.club, 2).matches.get()
    card = scorecards.start_card(match, by=owner)
    call = {"side": 0, "word": "loser", "worth": 1, "caller": 0, "holder": 1}
    scorecards.add_hand(match, call, by=owner, stamp=card.stamp)
    return at_match(owner, match, scorecard={"call-worth": 0})


@scene
def a_round_of_loo(owner):
    people = leagues.people(owner.club, 7)
    season = leagues.loo_season(owner.club, people)
    round_ = seat_round(season.nights.first(), people[:6])
    chips = {f"chips_{player.pk}": 0 for player in people[:6]}
    found = at_match(
        owner, round_.matches.get(), latecomers={"guests": "Gus"}, enter_result=chips, scorecard={}
    )
    found.values |= parts(owner.club, rounds=round_)
    found.answers["clubs:register"] = {"guests": "Gus"}
    found.answers["clubs:swap"] = {"one": people[0].pk, "other": people[6].pk}
    found.queries = {"clubs:offers": f"players={people[6].pk}"}
    return found


@scene
def people_have_come(owner):
    ticked = [player.pk for player in leagues.people(owner.club, 4)]
    answers = {"clubs:tonight": {"present": ticked}, "clubs:pair_off": {"players": ticked}}
    queries = {"clubs:tonight": "game=loser&draw=drive"}
    return Scene(cast.signed_in(owner), parts(owner.club), answers, queries)


@scene
def a_round_of_a_drive_is_over(owner):
    night = leagues.season_of(owner.club, "loser", "drive").nights.first()
    round_ = seat_round(night, leagues.people(owner.club, 4))
    leagues.score(round_.matches.get(), [5, 0])
    return Scene(cast.signed_in(owner), parts(owner.club, nights=night))


@scene
def too_few_are_in_the_lobby(owner):
    season = leagues.season_of(owner.club, "loser", "drive", first=timezone.now(), played="online")
    night = season.nights.first()
    for player in (owner, cast.player(owner.club, "Milo Member")):
        lobby.check_in(night, player)
    answers = {"clubs:lobby_check_in": {}, "clubs:lobby_bots": {}}
    return Scene(cast.signed_in(owner), parts(owner.club, nights=night), answers)


@scene
def a_substitute_is_wanted(owner):
    match = leagues.loser_season(owner.club, 2).matches.get()
    table_for(match, by=owner)
    match.absences.create(player=a_player_of(match.home), substitute_called_at=timezone.now())
    return at_match(owner, match, substitute={})


@scene
def a_match_is_live(owner):
    match = leagues.loser_season(owner.club, 2).matches.get()
    Table.objects.filter(pk=table_for(match, by=owner).pk).update(started_at=timezone.now())
    return at_match(owner, match, abandon_match={})


@scene
def a_swiss(owner):
    season = leagues.season_of(owner.club, "loser", "swiss", leagues.teams(owner.club, 2), rounds=1)
    return Scene(cast.signed_in(owner), parts(owner.club, nights=season.nights.get()))


@scene
def a_knockout(owner):
    season = leagues.season_of(owner.club, "loser", "knockout", leagues.teams(owner.club, 2))
    values = parts(owner.club, seasons=season, nights=season.nights.get())
    return Scene(cast.signed_in(owner), values | {"entry": season.entries.first().pk})


@scene
def a_ladder(owner):
    season, people = leagues.season_of(owner.club, "loo", "ladder"), leagues.people(owner.club, 5)
    match = any_time.start_match(season, people, by=owner)
    answers = {"clubs:start_match": {"side": [player.pk for player in people]}}
    return Scene(cast.signed_in(owner), parts(owner.club, seasons=season, matches=match), answers)


@scene
def someone_wants_a_game(owner):
    ladder, ada = leagues.season_of(owner.club, "loo", "ladder"), cast.player(owner.club, "Ada")
    opened = call_for_players(GAMES["loo"], 5, ladder, by=ada)
    values = parts(owner.club, **{"open-tables": opened}) | {"game": "loo"}
    answers = {"clubs:presence": {"is_told": "on"}, "clubs:call_for_players": {"ladder": ladder.pk}}
    return Scene(cast.signed_in(owner), values, answers)


@scene
def the_league_is_played_out(owner):
    season = leagues.loser_season(owner.club, 2, playoff_places=2)
    leagues.play_out(season)
    return Scene(cast.signed_in(owner), parts(owner.club, seasons=season))


@scene
def the_playoffs_are_drawn(owner):
    season = leagues.loser_season(owner.club, 2, playoff_places=2)
    leagues.play_out(season)
    playoffs.draw_playoffs(season, leagues.FIRST + 10 * leagues.WEEK, {})
    return Scene(cast.signed_in(owner), parts(owner.club, seasons=season))


@scene
def a_semi_final_is_reversed_after_the_final(owner):
    season = leagues.loser_season(owner.club, playoff_places=3)
    leagues.play_out(season)
    playoffs.draw_playoffs(season, leagues.FIRST + 10 * leagues.WEEK, {})
    leagues.beat(season, "Foxes", "Hares", is_playoff=True)
    final = leagues.beat(season, "Owls", "Foxes", is_playoff=True).match
    leagues.beat(season, "Hares", "Foxes", is_playoff=True)
    return Scene(cast.signed_in(owner), parts(owner.club, matches=final))


@scene
def the_season_is_closed(owner):
    season = leagues.loser_season(owner.club, 2)
    leagues.play_out(season)
    closing.close_season(season, {})
    return Scene(cast.signed_in(owner), parts(owner.club, seasons=season))
