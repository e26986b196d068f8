"""An organiser can use any link that they issue. These hold what that must never give them."""

import pytest
from django.test import Client

from clubs.models import Club, Link, Player, User
from tests import cast
from tests.leagues import submit
from tests.people import (
    PASSWORD,
    choose_password,
    follow,
    give_password,
    is_signed_in,
    issue_link,
    mailed_path,
    reads,
    sign_in,
    url,
    user_of,
    written_book,
)

NEW_CLUB = {"name": "Second Club", "time_zone": "UTC"}


@pytest.fixture
def organiser(club):
    return cast.player(club, "Orla Organiser", role=Player.Role.ORGANISER)


@pytest.fixture
def book(club, member):
    member.user.email = "milo@example.org"
    give_password(member.user)
    return written_book(cast.team(club, "Owls", [member, cast.player(club, "Tess Teammate")]))


def reset_by_mail(who, mailoutbox):
    client = Client()
    client.post("/forgotten-password/", {"who": who})
    client.post(mailed_path(mailoutbox[-1].body))
    assert is_signed_in(client)
    return client


class TestSignalBooks:
    @pytest.fixture(autouse=True)
    def mail_server(self, settings):
        settings.HAS_MAIL = True

    def test_the_password_opens_the_book_and_a_link_does_not(self, organiser, member, book):
        assert not reads(follow(issue_link(organiser, member)), book)
        assert reads(sign_in(member.user.username), book)

    def test_nor_does_a_password_chosen_after_a_link(self, organiser, member, book):
        choose_password(follow(issue_link(organiser, member)), "orlas")
        assert not reads(sign_in("orlas"), book)

    def test_a_reset_to_the_users_own_address_does(self, book, mailoutbox):
        milo = reset_by_mail("milo@example.org", mailoutbox)
        choose_password(milo, "milo")
        assert reads(sign_in("milo"), book)

    def test_a_reset_to_an_address_that_the_organiser_typed_does_not(
        self, organiser, member, book, mailoutbox
    ):
        details = {"name": "Milo", "email": "orla@example.org", "role": "member"}
        cast.signed_in(organiser).post(url("member", member, member.pk), details)
        assert not reads(reset_by_mail("orla@example.org", mailoutbox), book)

    def test_a_link_can_neither_see_nor_change_the_logins_address(self, organiser, member, book):
        orla = follow(issue_link(organiser, member))
        orla.post("/account/", {"name": "Milo", "email": "orla@example.org"})
        assert User.objects.get(pk=member.user.pk).email == "milo@example.org"
        assert (
            "milo@example" not in orla.get("/account/").text + orla.get("/account/password/").text
        )

    def test_an_address_set_with_a_new_password_launders_nothing(
        self, organiser, member, book, mailoutbox
    ):
        choose_password(follow(issue_link(organiser, member)), "orlas", email="orla@example.org")
        assert not reads(reset_by_mail("orla@example.org", mailoutbox), book)

    def test_nor_does_an_address_that_the_member_keeps_by_mistake(
        self, owner, organiser, member, book, mailoutbox
    ):
        choose_password(follow(issue_link(organiser, member)), "orlas", email="orla@example.org")
        submit(follow(issue_link(owner, member)), "/account/password/", password=PASSWORD)
        member.user.refresh_from_db()
        orla = reset_by_mail("orla@example.org", mailoutbox)
        assert is_signed_in(orla)
        assert orla.session["credential"] != member.user.credential

    def test_taking_a_login_back_cancels_resets_sent_meanwhile(
        self, owner, organiser, member, book, mailoutbox
    ):
        choose_password(follow(issue_link(organiser, member)), "orlas", email="orla@example.org")
        Client().post("/forgotten-password/", {"who": "orlas"})
        choose_password(follow(issue_link(owner, member)), "milo")
        assert Client().post(mailed_path(mailoutbox[-1].body)).status_code == 404
        assert not User.objects.filter(email="orla@example.org")


class TestOtherClubsAndHosting:
    @pytest.mark.parametrize("reach", ["another club", "hosting"])
    def test_a_link_gets_a_separate_login(self, organiser, member, outsider, reach):
        link = issue_link(organiser, member)
        if reach == "hosting":
            User.objects.filter(pk=member.user.pk).update(is_host=True)
        else:
            outsider.club.players.create(name="Milo", user=member.user)
        opened = user_of(follow(link))
        assert opened != member.user
        assert (list(opened.players.all()), opened.is_host) == ([member], False)

    def test_founding_a_club_shuts_out_earlier_links(self, organiser, member):
        link = issue_link(organiser, member)
        orla, milo = follow(link), cast.signed_in(member)
        milo.post("/found-a-club/", NEW_CLUB)
        assert milo.get("/clubs/second-club/settings/").status_code == 200
        assert not is_signed_in(orla)
        assert not is_signed_in(follow(link))

    def test_joining_a_club_shuts_out_earlier_links(self, organiser, member, outsider):
        orla = follow(issue_link(organiser, member))
        invitation = issue_link(outsider, cast.player(outsider.club, "Milo", login=False))
        cast.signed_in(member).post(invitation.get_absolute_url(), {"add": ""})
        assert member.user.players.count() == 2
        assert not is_signed_in(orla)

    def test_a_link_alone_cannot_add_a_club_to_the_login(self, organiser, member, outsider):
        by_link = follow(issue_link(organiser, member))
        invitation = issue_link(outsider, cast.player(outsider.club, "Milo", login=False))
        for page, sent in (
            ("/found-a-club/", NEW_CLUB),
            (invitation.get_absolute_url(), {"add": ""}),
        ):
            assert by_link.post(page, sent).url.startswith("/account/password/")
        assert member.user.players.count() == 1


class TestOwnership:
    def offer(self, owner, successor):
        cast.signed_in(owner).post(url("hand_over", owner), {"successor": successor.pk})
        return Link.objects.get(purpose="handover").get_absolute_url()

    def owner_of(self, club):
        return Club.objects.get(pk=club.pk).players.get(role="owner")

    @pytest.mark.parametrize(
        "page", ["member", "member_link", "member_merge", "member_remove", "member_erase"]
    )
    def test_an_organiser_cannot_touch_the_owner_or_another_organiser(self, owner, organiser, page):
        for other in (owner, cast.player(owner.club, "Other", role=Player.Role.ORGANISER)):
            assert cast.signed_in(organiser).post(url(page, owner, other.pk)).status_code == 403

    @pytest.mark.parametrize("role", ["owner", "organiser"])
    def test_an_organiser_cannot_give_out_roles(self, organiser, member, role):
        orla = cast.signed_in(organiser)
        orla.post(url("member", member, member.pk), {"name": "Milo", "role": role})
        orla.post(url("membership", member), {"name": "Orla", "role": "owner"})
        assert dict(Player.objects.values_list("pk", "role")) == {
            member.pk: "member",
            organiser.pk: "organiser",
        }

    def test_an_organiser_cannot_merge_the_owner_into_themselves(self, owner, organiser):
        page = f"{url('member_merge', owner, organiser.pk)}?duplicate={owner.pk}"
        assert "valid choice" in cast.signed_in(organiser).post(page).text
        assert self.owner_of(owner.club) == owner

    def test_the_owners_club_address_gets_no_link(self, owner, settings, mailoutbox):
        settings.HAS_MAIL = True
        Player.objects.filter(pk=owner.pk).update(email="orla@example.org")
        assert Client().post("/forgotten-password/", {"who": "orla@example.org"}).status_code == 302
        assert mailoutbox == []

    def test_handing_over_shuts_out_earlier_links(self, owner, organiser, member):
        link = issue_link(organiser, member)
        orla, milo = follow(link), cast.signed_in(member)
        milo.post(self.offer(owner, member))
        assert self.owner_of(owner.club) == member
        assert Player.objects.get(pk=owner.pk).role == "organiser"
        assert is_signed_in(milo)
        assert not is_signed_in(orla)
        assert not is_signed_in(follow(link))

    def test_holding_the_successors_login_is_not_enough(self, owner, organiser, member):
        choose_password(follow(issue_link(organiser, member)), "orlas")
        offer = self.offer(owner, member)
        as_milo = sign_in("orlas", PASSWORD)
        assert offer not in as_milo.get("/").text
        assert offer not in cast.signed_in(organiser).get(url("member", owner, member.pk)).text
        assert self.owner_of(owner.club) == owner

    def test_nor_is_holding_the_handover_link(self, owner, organiser, member):
        offer = self.offer(owner, member)
        for client in (Client(), cast.signed_in(organiser), follow(issue_link(organiser, member))):
            client.post(offer)
        assert self.owner_of(owner.club) == owner

    def test_a_handover_can_be_called_off(self, owner, member):
        offer = self.offer(owner, member)
        cast.signed_in(owner).post(url("hand_over", owner), {"withdraw": ""})
        assert cast.signed_in(member).post(offer).status_code == 404

    def test_a_link_issued_as_its_player_became_the_owner_opens_nothing(self, owner, outsider):
        link = owner.links.create(purpose="personal")
        assert not is_signed_in(follow(link))
        cast.signed_in(outsider).post(link.get_absolute_url(), {"add": ""})
        assert self.owner_of(owner.club).user == owner.user
