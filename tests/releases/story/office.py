"""The secretary's work: the club's details, members, notices, money, mail and imports."""

from django.utils import timezone

from clubs.accounts import logins
from clubs.alerts import by_mail, choices, inbox
from clubs.deals import playing
from clubs.members import clubs, erasing, invitations, joining, links, players
from clubs.models import Alert, Device, Letter, Milestone, MoneyLine, Season, User
from clubs.models.alerts import Kind, Way
from clubs.money import ledger
from clubs.nights import attendance
from clubs.notices import board
from tests.clubs.sheets.imports.bringing import bring_members, bring_results, start_from
from tests.people import give_password

MEMBERS = """\
name,email,phone
Ida Import,ida@example.org,01632 960001
Ada Fox,ada.fox@example.org,01632 960002
"""
OLD_SEASON = """\
date,home,away,home letters,away letters
2024-03-07,Owls,Café Stoats,2,5
2024-03-14,Café Stoats,Hares,5,0
"""


def tell(story):
    describe_the_club(story)
    come_and_go(story)
    keep_the_books(story)
    choose_alerts(story)
    import_sheets(story)


def describe_the_club(story):
    # Its host tried the demo, and deleted it.
    Milestone.objects.create(name="demo")
    User.objects.filter(pk=story.owner.user_id).update(is_host=True)
    another = clubs.found_club(story.owner.user, name="Far Club", time_zone="Pacific/Auckland")
    playing.switch(another, is_on=False)
    clubs.change_club(
        story.club,
        description="Loser, Loo and tea.",
        venue="The Imaginary Arms",
        contact="secretary@example.org",
        colour="claret",
        crest="owl",
    )
    board.post(story.club, "Subs are due.\nAsk <Łucja>.", is_pinned=True, by=story.owner)
    face = "bjgaffgfb"
    players.change_player(story.people[1], chosen_face=face, phone="01632 960000")
    User.objects.filter(pk=story.people[1].user_id).update(
        chosen_face=face, time_zone="America/Halifax", seen_at=timezone.now()
    )


def come_and_go(story):
    club, names = story.club, ("Lou Leaver", "Ena Erased", "Ivy Invited", "Bo Bounced")
    addressed = [(name, f"{name.split()[1].lower()}@example.org") for name in names]
    leaver, erased, *invited = players.add_players(club, addressed)
    players.change_login(leaver, logins.new_login(leaver.name))
    give_password(leaver.user)
    User.objects.filter(pk=leaver.user_id).update(
        email=leaver.email, address_credential="from a link", session_epoch=1
    )
    links.reset_link(leaver.user)
    players.leave(leaver)
    erasing.erase(erased)
    for player in invited:
        links.personal_link(player).seen_by.add(story.owner)
        invitations.invite(player)
    Letter.objects.filter(player=invited[1]).update(problem="No such mailbox.", is_given_up=True)
    joining.replace_link(club)
    joiner = User.objects.create(username="jo", name="Jo Joiner", is_guest=True)
    club.join_requests.create(user=joiner, name=joiner.name)


def keep_the_books(story):
    club, by = story.club, story.owner
    ledger.set_up(club, currency="£", yearly_sub=1250, night_fee=200)
    club.refresh_from_db()
    ledger.charge_subs(club, by=by)
    payer, other = club.players.current()[:2]
    ledger.add_line(payer, MoneyLine.Kind.PAYMENT, 1250, "By cheque", by=by)
    ledger.add_line(other, MoneyLine.Kind.CHARGE, 375, "=A pack of cards", by=by)
    ledger.reverse(other.money.first(), by=by)
    night = Season.objects.get(name="Late").nights.get()
    attendance.tick_in(night, [payer, other])
    ledger.note_paid(club, club.today, [payer], by=by)


def choose_alerts(story):
    choices.choose(story.people[2], {Kind.NEW_NOTICE: Way.OFF, Kind.MATCH_SOON: Way.MAIL})
    by_mail.allow_mail(story.people[3], is_allowed=False)
    inbox.note_seen(story.people[0].alerts.all())
    Alert.objects.filter(player=story.people[1]).update(sent_at=timezone.now(), due_at=None)
    # Of someone who is in no club, and at an address that is never called.
    user = story.club.join_requests.get().user
    Device.objects.create(
        user=user,
        endpoint="https://push.invalid/1",
        p256dh="an invented key",
        auth="an invented secret",
        session_hash=user.get_session_auth_hash(),
    )


def import_sheets(story):
    """Each can still be undone: one fills in a fixture, and one starts a season."""
    bring_members(story.club, MEMBERS)
    match = Season.objects.get(name="By post").matches.latest("starts_at")
    header, _, _ = OLD_SEASON.partition("\n")
    bring_results(match.season, f"{header}\n{match.day},{match.home},{match.away},1,5")
    start_from(story.club, "loser", OLD_SEASON)
