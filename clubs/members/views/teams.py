from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from clubs.members import teams as services
from clubs.members.forms.teams import PairingOffForm, TeamForm
from clubs.models import Match, Player
from clubs.standings.views.careers import team_career_page
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import ask, confirm, posted
from games.engine.wording import listed

MOST_FIXTURES = 6


@open_to(Audience.MEMBERS)
def teams(request: MemberRequest) -> HttpResponse:
    players = request.club.players.current()
    names = {
        "teams": request.club.teams.prefetch_related("players"),
        "unattached": players.filter(teams=None),
        "are_playing": request.club.teams.filter(
            entries__isnull=False, entries__season__closed_at=None
        ).exists,
        "has_enough_players": players.count() >= min(services.TEAM_SIZES),
    }
    return render(request, "clubs/members/teams/teams.html", names)


@open_to(Audience.MEMBERS)
def team(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.teams.select_related("book"), pk=pk)
    players = list(found.players.all())
    entries = found.entries.filter(season__closed_at=None).values_list("pk", flat=True)
    unplayed = Match.objects.involving_any(list(entries)).filter(result=None).not_annulled()
    fixtures = unplayed.with_progress().select_related("season__league", "home__team", "away__team")
    next_few = list(fixtures[:MOST_FIXTURES])
    for match in next_few:
        match.season.league.club = request.club
    names = {
        "team": found,
        "players": players,
        "is_mine": request.player in players,
        "fixtures": next_few,
    }
    return render(
        request, "clubs/members/teams/team.html", names | team_career_page(request, found)
    )


@open_to(Audience.ORGANISERS)
def new(request: MemberRequest) -> HttpResponse:
    form = TeamForm(posted(request), club=request.club)

    def make() -> None:
        made = services.form_team(request.club, *form.choice())
        messages.success(request, f"{made} are now a team.")

    return ask(
        request,
        form,
        make,
        title="Form a team",
        submit="Form the team",
        onward=address(request, "teams"),
    )


@open_to(Audience.ORGANISERS)
def pair_off(request: MemberRequest) -> HttpResponse:
    """With a `game` and a `draw` in its address, it leads back to starting that event."""
    form = PairingOffForm(posted(request), club=request.club)

    def make() -> str | None:
        players, answers = form.in_order, form.cleaned_data
        made = services.pair_off(request.club, players, answers["size"], answers["way"])
        placed = Player.objects.filter(teams__in=made)
        if left_over := [player for player in players if player not in placed]:
            messages.warning(request, f"There was no team left for {listed(left_over)}.")
        if "draw" not in request.GET:
            return None
        event = request.GET.dict() | {"teams": [team.pk for team in made]}
        return reverse("clubs:tonight", args=[request.club.slug], query=event)

    return ask(
        request,
        form,
        make,
        template="clubs/members/teams/pair_off.html",
        title="Pair off players",
        lead="Each team is named after its players. You can rename it later.",
        submit="Make the teams",
        done="The teams are made.",
        onward=address(request, "teams"),
    )


@open_to(Audience.ORGANISERS)
def edit(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.teams, pk=pk)
    form = TeamForm(request.POST or None, club=request.club, team=found)
    return ask(
        request,
        form,
        lambda: services.change_team(found, *form.choice()),
        title=f"Change {found}",
        lead="Past matches keep whoever played in them. Anyone you take out loses the signal "
        "book, and anyone you put in must be let into it by a teammate.",
        submit="Save the team",
        done="The team is saved.",
        onward=found.get_absolute_url(),
    )


@open_to(Audience.ORGANISERS)
def disband(request: MemberRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(request.club.teams, pk=pk)
    fate = "keeps its name and results" if found.entries.exists() else "will be deleted"
    return confirm(
        request,
        lambda: services.disband(found),
        title=f"Disband {found}?",
        consequences=[
            f"The team {fate}.",
            "Its signal book will be destroyed.",
            "Its players stay in the club.",
        ],
        submit="Disband the team",
        danger=True,
        done=f"{found} are disbanded.",
        onward=address(request, "teams"),
        cancel=found.get_absolute_url(),
    )
