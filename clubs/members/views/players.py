"""The list of members, and the pages on which organisers look after one."""

from collections import Counter

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.alerts import mail
from clubs.members import erasing, invitations, links, merging
from clubs.members import players as services
from clubs.members.forms.players import AddPlayersForm, MergeForm, PlayerForm
from clubs.models import Player
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import act, ask, confirm, posted
from games.engine.wording import counted


@open_to(Audience.MEMBERS)
def members(request: MemberRequest) -> HttpResponse:
    players = list(request.club.players.filter(is_erased=False))
    current = [player for player in players if not player.left_at]
    former = [player for player in players if player.left_at and not player.visiting_from]
    names = {
        "groups": [
            ("Members", [p for p in current if p.role != Player.Role.GUEST]),
            ("Guests", [p for p in current if p.role == Player.Role.GUEST]),
            ("Have left", [p for p in former if request.player.organises]),
        ],
        "managed": {player.pk for player in players if request.player.manages(player)},
        "shared_names": [name for name, n in Counter(p.name for p in current).items() if n > 1],
        "is_alone": len(current) == 1,
        "may_mail": settings.HAS_MAIL and request.player.organises and _uninvited(request),
        "undelivered": mail.undelivered(request.club) if request.player.organises else [],
    }
    return render(request, "clubs/members/members.html", names)


@open_to(Audience.ORGANISERS)
def add(request: MemberRequest) -> HttpResponse:
    form = AddPlayersForm(request.POST or None, club=request.club)
    if form.is_valid():
        role = Player.Role.GUEST if form.cleaned_data["as_guests"] else Player.Role.MEMBER
        added = services.add_players(request.club, form.cleaned_data["people"], role)
        messages.success(request, f"Added {counted(len(added), 'player')}.")
        # A new club's page says what to do next.
        return redirect(
            address(request, "members") if request.club.leagues.exists() else request.club
        )
    page = {"title": "Add players", "submit": "Add them", "cancel": address(request, "members")}
    return render(request, "clubs/members/add.html", {"form": form, **page})


@open_to(Audience.ORGANISERS)
def invite_all(request: MemberRequest) -> HttpResponse:
    players = _uninvited(request)
    return confirm(
        request,
        lambda: invitations.invite_all(request.player, players),
        title=f"Email {counted(len(players), 'invitation')}?",
        lead="Each has an address, has not signed in, and has not been sent their link.",
        consequences=[f"{player}, {player.email}" for player in players],
        submit="Send",
        done=f"Sending {counted(len(players), 'invitation')}. Any that fail will be listed here.",
        onward=address(request, "members"),
    )


@open_to(Audience.ORGANISERS)
@never_cache
def member(request: MemberRequest, pk: int) -> HttpResponse:
    player = _managed(request, pk)
    form = PlayerForm(posted(request), player=player, editor=request.player)
    if link := links.current_link(player):
        link.seen_by.add(request.player)
    return ask(
        request,
        form,
        lambda: services.change_player(player, **form.cleaned_data),
        template="clubs/members/member.html",
        member=player,
        link=link,
        undelivered=mail.undelivered(request.club).filter(player=player),
        may_mail=settings.HAS_MAIL and player.email,
        done=f"{form['name'].value()} is saved.",
        onward=address(request, "members"),
    )


@open_to(Audience.ORGANISERS)
@require_POST
def make_link(request: MemberRequest, pk: int) -> HttpResponse:
    player = _managed(request, pk)

    def make() -> None:
        links.personal_link(player).seen_by.add(request.player)
        if "mail" in request.POST:
            invitations.invite(player)
            messages.success(request, f"The link is on its way to {player.email}.")

    return act(request, make, onward=address(request, "member", pk))


@open_to(Audience.ORGANISERS)
def revoke_link(request: MemberRequest, pk: int) -> HttpResponse:
    player = _managed(request, pk)
    return confirm(
        request,
        lambda: links.revoke_link(player),
        title=f"Revoke the link for {player}?",
        consequences=[
            "The link, its QR code and its typed code stop working.",
            f"If it has been used, {player} is signed out on every device.",
            "You can then make a new link.",
        ],
        submit="Revoke the link",
        danger=True,
        done="The link is revoked.",
        onward=address(request, "member", pk),
    )


@open_to(Audience.ORGANISERS)
def merge(request: MemberRequest, pk: int) -> HttpResponse:
    # Organisers may fold a duplicate into their own record too.
    kept = request.player if pk == request.player.pk else _managed(request, pk)
    form = MergeForm(request.GET or None, kept=kept, editor=request.player)
    if not form.is_valid():
        page = {
            "title": "Merge a duplicate",
            "lead": f"If {kept} is in the club twice, perhaps once as a guest, choose the other "
            "record. This one is kept.",
            "submit": "See what will happen",
            "cancel": address(request, "members"),
        }
        return render(request, "form_page.html", {"form": form, "is_query": True, **page})
    duplicate = form.cleaned_data["duplicate"]
    results = duplicate.appearances.filter(match__result__isnull=False).count()
    consequences = [
        f"{kept} takes over the teams of {duplicate}, and {counted(results, 'result')}.",
        f"The record of {duplicate} is deleted.",
        *merging.side_effects(kept, duplicate),
        "Standings and ratings are worked out again. This cannot be undone.",
    ]
    return confirm(
        request,
        lambda: merging.merge(kept, duplicate),
        title=f"Merge {duplicate} into {kept}?",
        consequences=consequences,
        submit="Merge them",
        danger=True,
        done=f"{kept} now has one record.",
        onward=address(request, "members"),
    )


@open_to(Audience.ORGANISERS)
def remove(request: MemberRequest, pk: int) -> HttpResponse:
    player = _managed(request, pk)
    return confirm(
        request,
        lambda: services.leave(player),
        title=f"Has {player} left the club?",
        consequences=[
            "Their name and results stay in the club’s history.",
            "They can no longer open the club’s pages, and their link stops working.",
            *_left_behind(player),
            "You can take them back later.",
        ],
        submit="Mark as left",
        danger=True,
        done=f"{player} has left the club.",
        onward=address(request, "members"),
        cancel=address(request, "member", pk),
    )


@open_to(Audience.ORGANISERS)
@require_POST
def take_back(request: MemberRequest, pk: int) -> HttpResponse:
    player = _managed(request, pk)
    services.take_back(player)
    way_in = "can sign in as before" if player.user else "will need a new link"
    messages.success(request, f"{player} is back in the club, and {way_in}.")
    return redirect(address(request, "member", pk))


@open_to(Audience.ORGANISERS)
def erase(request: MemberRequest, pk: int) -> HttpResponse:
    player = _managed(request, pk)
    return confirm(
        request,
        lambda: erasing.erase(player),
        title=f"Erase {player}?",
        consequences=[
            "Their name and email address are deleted, with their login if it has no other club."
            if player.user or player.former_user
            else "Their name and email address are deleted. The club knows of no login of theirs.",
            "Their results stay, under “Former player”, so nobody else’s standing changes.",
            *_left_behind(player),
            "A team that is named after them keeps its name until you change it.",
            "This cannot be undone.",
        ],
        submit="Erase for good",
        danger=True,
        done="The player is erased.",
        onward=address(request, "members"),
        cancel=address(request, "member", pk),
    )


def _managed(request: MemberRequest, pk: int) -> Player:
    player = get_object_or_404(request.club.players, pk=pk, is_erased=False)
    if player.is_owner:
        raise PermissionDenied("The owner looks after their own record, under Your membership.")
    if not request.player.manages(player):
        raise PermissionDenied("Only the owner can do that for an organiser.")
    return player


def _uninvited(request: MemberRequest) -> list[Player]:
    unmailed = invitations.uninvited(request.club)
    return [player for player in unmailed if request.player.manages(player)]


def _left_behind(player: Player) -> list[str]:
    return services.links_ended(player) + [
        f"They come out of {team}, who may need another player." for team in player.teams.all()
    ]
