"""An organiser has everyone's link and writes the rosters, and still reads no team's signals."""

import random

import pytest
from django.utils import timezone

from clubs.members import teams
from clubs.tables.opening import table_for
from games.books import Viewer
from games.books.contents import Contents
from games.books.desk import edit_book, open_book
from games.books.viewers import device_of
from games.engine.signals import BadSignal
from games.models import BookWipe, SignalBook
from tests import cast
from tests.games.books.readers import IPHONE, NOTE, WINDOWS, Reader
from tests.people import choose_password, user_of

NEXT = "Crumpets mean wait"


@pytest.fixture
def owls(club):
    return cast.team(club, "Owls", [cast.player(club, name) for name in ("Ann", "Bo")])


@pytest.fixture
def ann(owls):
    return Reader.by_link(owls.players.get(name="Ann"), owls, IPHONE)


@pytest.fixture
def bo(owls):
    return Reader.by_link(owls.players.get(name="Bo"), owls, IPHONE)


@pytest.fixture
def posing_as(owls):
    return lambda name: Reader.by_link(owls.players.get(name=name), owls, WINDOWS)


@pytest.fixture
def written(ann, bo):
    ann.edit("notes", notes=NOTE)
    ann.let_in(bo)


class TestABlankBook:
    def test_opening_it_first_gains_nothing(self, ann, bo, posing_as):
        impostor = posing_as("Ann")
        assert impostor.read()["access"] == ann.read()["access"] == "open"
        bo.edit("notes", notes=NOTE)
        assert not impostor.knows(NOTE)
        bo.let_in(ann)
        assert ann.knows(NOTE)
        assert not impostor.knows(NOTE)

    def test_nor_does_choosing_the_members_password(self, bo, posing_as):
        impostor = posing_as("Ann")
        choose_password(impostor.client, "not-ann")
        impostor.read()
        bo.edit("notes", notes=NOTE)
        assert not impostor.knows(NOTE)

    def test_nor_does_joining_the_team(self, owls, owner, bo):
        owls.players.add(owner)
        organiser = Reader(cast.signed_in(owner), owls)
        organiser.read()
        bo.edit("notes", notes=NOTE)
        assert not organiser.knows(NOTE)

    def test_nor_does_starting_it_and_letting_the_team_in(self, ann, bo, posing_as):
        impostor, accomplice = posing_as("Ann"), posing_as("Bo")
        impostor.edit("notes", notes="")
        impostor.let_in(accomplice)
        impostor.approve(bo)
        (reader,) = bo.read()["to_check"]
        assert (reader["name"], reader["device"]) == ("Ann", "Chrome on Windows")
        assert reader["code"] == impostor.read()["code"]

        bo.edit("notes", notes=NOTE)
        assert not impostor.knows(NOTE)
        assert not accomplice.knows(NOTE)

    def test_vouching_covers_only_those_who_were_shown(self, bo, posing_as):
        impostor, another = posing_as("Ann"), posing_as("Ann")
        impostor.edit("notes", notes="")
        impostor.approve(bo)
        shown = [each["id"] for each in bo.read()["to_check"]]
        impostor.approve(another)
        assert "Check the list again" in bo.edit("vouch", readers=shown)["reason"]

    def test_a_substitute_can_neither_start_it_nor_stay_in_it(self, owls, owner, bo):
        table, substitute = a_table(owls, owner), Viewer(owner.user_id)
        with pytest.raises(BadSignal, match="own players"):
            edit_book(owls.book_id, substitute, {"action": "notes", "notes": "Mine"}, table.pk)
        open_book(owls.book_id, substitute, table.pk)
        bo.edit("notes", notes=NOTE)
        assert open_book(owls.book_id, substitute, table.pk).contents is None


@pytest.mark.usefixtures("written")
class TestWiping:
    def test_it_is_announced_and_any_old_reader_can_undo_it(self, ann, bo, posing_as):
        impostor = posing_as("Ann")
        impostor.edit("restart")
        for reader in (ann, bo):
            (wipe,) = reader.read()["wipes"]
            assert (wipe["by"]["name"], wipe["by"]["device"]) == ("Ann", "Chrome on Windows")
            assert "wiped the signal book of Owls" in reader.client.get("/").text
        assert "wiped" not in impostor.client.get("/").text
        assert "reason" in impostor.edit("undo", wipe=wipe["id"])
        assert "reason" in impostor.edit("accept", wipe=wipe["id"])

        bo.undo()
        assert ann.knows(NOTE)
        assert bo.knows(NOTE)
        assert not impostor.knows(NOTE)
        assert ann.read()["wipes"] == []
        assert "reason" in ann.edit("undo", wipe=wipe["id"])

    @pytest.mark.parametrize("lures", [False, True])
    def test_the_new_book_is_not_read_either(self, bo, posing_as, lures):
        impostor = posing_as("Ann")
        impostor.edit("restart")
        if lures:
            impostor.edit("notes", notes="")
            impostor.approve(bo)
        assert bo.edit("notes", notes=NEXT)["notes"] == NEXT
        assert not impostor.knows(NEXT)

    def test_nothing_done_in_the_new_book_loses_the_old(self, ann, bo, posing_as):
        impostor = posing_as("Ann")
        for _ in range(5):
            impostor.edit("restart")
            impostor.edit("notes", notes="Mine")
            impostor.approve(bo)
            impostor.edit("decline", request=ann.id)
            impostor.edit("disown", reader=ann.id)
            impostor.let_in(posing_as("Bo"))
        assert bo.undo()["notes"] == NOTE
        assert ann.knows(NOTE)
        assert not impostor.knows(NOTE)

    def test_undoing_an_impostors_own_book_does_not_bring_them_along(self, bo, posing_as):
        impostor = posing_as("Ann")
        impostor.edit("restart")
        impostor.edit("notes", notes="Mine")
        impostor.approve(bo)
        posing_as("Ann").edit("restart")
        bo.edit("notes", notes="Ours")
        bo.edit("undo", wipe=bo.read()["wipes"][-1]["id"])
        bo.edit("notes", notes=NEXT)
        assert not impostor.knows(NEXT)

    def test_a_readers_own_wipe_keeps_the_team_in_and_others_out(self, ann, bo, posing_as):
        ann.edit("restart")
        assert posing_as("Bo").read()["access"] == "waiting"
        ann.edit("notes", notes=NEXT)
        assert bo.knows(NEXT)
        assert bo.undo()["notes"] == NOTE
        assert ann.undo()["notes"] == NEXT

    def test_the_old_book_goes_when_nobody_wants_it(self, ann, bo):
        ann.edit("restart")
        for reader in (ann, bo):
            assert BookWipe.objects.exists()
            reader.edit("accept", wipe=reader.read()["wipes"][0]["id"])
        assert not BookWipe.objects.exists()

    def test_whoever_has_left_or_been_shut_out_does_not_come_back(self, owls, member, ann, bo):
        ann.edit("restart")
        ann.edit("disown", reader=bo.id)
        assert bo.read()["wipes"] == []
        assert ann.undo()["exposed"]
        assert not bo.knows(NOTE)

        ann.edit("restart")
        teams.change_team(owls, "Owls", [owls.players.get(name="Bo"), member])
        assert not BookWipe.objects.exists()

    def test_a_team_that_has_lost_all_its_sign_ins_starts_again(self, posing_as):
        ann, bo = posing_as("Ann"), posing_as("Bo")
        ann.edit("restart")
        ann.edit("notes", notes=NEXT)
        ann.let_in(bo)
        assert bo.knows(NEXT)
        assert "wiped" not in bo.client.get("/").text


class TestThatWasNotMe:
    @pytest.fixture
    def impostor(self, bo, posing_as):
        """Whom Bo has let in without asking Ann for her code."""
        impostor = posing_as("Ann")
        bo.edit("notes", notes=NOTE)
        bo.let_in(impostor)
        return impostor

    def test_the_team_sees_who_has_had_it_open(self, impostor, ann, bo):
        before = timezone.now().isoformat()
        bo.let_in(ann)
        seen = {(s["name"], s["device"]): s for s in ann.read()["sign_ins"]}
        assert {who: (s["can_read"], s["has_read"]) for who, s in seen.items()} == {
            ("Ann", "Safari on an iPhone"): (True, True),
            ("Bo", "Safari on an iPhone"): (True, True),
            ("Ann", "Chrome on Windows"): (False, True),
        }
        assert seen["Ann", "Chrome on Windows"]["seen_at"] < before

        assert ann.edit("disown", reader=impostor.id)["exposed"]
        assert "Change your signals" in bo.client.get("/").text

    def test_it_counts_even_before_she_is_let_in(self, impostor, ann, bo):
        ann.edit("disown", reader=impostor.id)
        impostor.edit("decline", request=ann.id)
        impostor.edit("add", signal={"gestures": ["yawn"], "meaning": "winner"})
        assert [each["is_disowned"] for each in bo.read()["to_check"]] == [True]
        bo.approve(ann)
        assert bo.read()["exposed"]
        bo.edit("notes", notes=NEXT)
        assert not impostor.knows(NEXT)

    def test_a_reader_shuts_a_stranger_out(self, impostor, bo):
        assert bo.edit("disown", reader=impostor.id)["exposed"]
        assert not impostor.knows(NOTE)

    def test_an_impostor_cannot_use_it_to_shut_the_team_out(self, written, ann, bo, posing_as):
        impostor = posing_as("Ann")
        assert "reason" in impostor.edit("disown", reader=bo.id)
        impostor.edit("disown", reader=ann.id)
        assert ann.knows(NOTE)
        bo.vouch()
        bo.edit("notes", notes=NEXT)
        assert ann.knows(NEXT)
        assert not any(each["is_disowned"] for each in bo.read()["sign_ins"])

    def test_someone_who_read_nothing_exposes_nothing(self, ann, posing_as):
        impostor = posing_as("Ann")
        impostor.read()
        ann.edit("notes", notes=NOTE)
        book = ann.edit("disown", reader=impostor.id)
        assert (book["exposed"], book["requests"]) == (False, [])

    def test_a_flood_of_sign_ins_hides_nobody_who_has_read(self, impostor, ann, bo, owls):
        bo.let_in(ann)
        for number in range(40):
            open_book(owls.book_id, Viewer(owls.players.first().user_id, f"{number}"))
        assert impostor.id in [each["id"] for each in bo.read()["sign_ins"]]


def test_a_substitute_who_joins_the_roster_still_has_one_match_only(written, owls, owner, ann):
    table, substitute = a_table(owls, owner), Viewer(owner.user_id, owner.user.credential)
    open_book(owls.book_id, substitute, table.pk)
    owls.players.add(owner)
    organiser = Reader(cast.signed_in(owner), owls)
    organiser.read()
    ann.edit("approve", request=ann.read()["requests"][0]["id"])
    assert "own players" in organiser.edit("restart")["reason"]

    table.ended_at = timezone.now()
    table.save()
    assert not organiser.knows(NOTE)
    assert [each["has_read"] for each in ann.read()["sign_ins"]] == [True] * 3


@pytest.mark.parametrize("seed", range(5))
def test_whatever_impostors_do_they_read_nothing_and_destroy_nothing(written, owls, ann, bo, seed):
    """The team is careless in all but one thing: it compares codes."""
    rng, book = random.Random(seed), owls.book_id
    honest = [Viewer.of(user_of(each.client).pk, each.client.session) for each in (ann, bo)]
    impostors = [Viewer(each.user_id, f"link {n}") for each in honest for n in range(2)]
    own = {ann.id, bo.id}

    for _ in range(60):
        viewer = rng.choice(honest + impostors)
        edits = _edits(open_book(book, viewer).shown, own if viewer in honest else None)
        try:
            edit_book(book, viewer, rng.choice(edits))
        except BadSignal:
            continue
        if viewer in honest or rng.random() < 0.2:
            assert "Marmalade" not in str([open_book(book, each).shown for each in impostors])

    sealed = [SignalBook.objects.get(pk=book)]
    sealed += BookWipe.objects.filter(old_readers__in=own)
    assert any("Marmalade" in Contents.unseal(each.sealed).notes for each in sealed)


def _edits(shown, own):
    """`own` is None for an impostor, and otherwise the team's real sign-ins."""

    def is_trusted(each):
        return own is None or each["id"] in own

    checked = shown.get("to_check", [])
    edits = [{"action": "restart"}, {"action": "notes", "notes": "Mine" if own is None else NOTE}]
    edits += [{"action": "undo", "wipe": each["id"]} for each in shown["wipes"]]
    edits += [{"action": "disown", "reader": each["id"]} for each in shown["sign_ins"] if not own]
    for each in shown.get("requests", []):
        edits.append(
            {"action": "approve" if is_trusted(each) else "decline", "request": each["id"]}
        )
    if all(map(is_trusted, checked)):
        edits.append({"action": "vouch", "readers": [each["id"] for each in checked]})
    return edits


@pytest.mark.parametrize(
    ("user_agent", "device"),
    [
        (IPHONE, "Safari on an iPhone"),
        (f"{WINDOWS} Edg/100.0", "Edge on Windows"),
        ("Mozilla/5.0 (Android 13; Mobile; rv:115.0) Firefox/115.0", "Firefox on Android"),
        ("Mozilla/5.0 (Linux; Android 13; wv) Chrome/100.0 Safari/537.36", "An app on Android"),
        ("<b>Ann's own phone, honestly</b>", ""),
    ],
)
def test_a_device_is_named_in_our_own_words(user_agent, device):
    assert device_of(user_agent) == device


def a_table(team, organiser):
    rivals = cast.team(team.club, "Foxes")
    return table_for(cast.fixture(cast.season(team.club, "loser"), team, rivals), by=organiser)
