"""The bracket or the final table, its draw, and decisions on it."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect

from clubs.seasons import closing, playoffs, reversals
from clubs.seasons.forms.closing import DecisionForm, PlayoffsForm
from clubs.standings.brackets import bracket_of
from clubs.standings.season_record import SeasonRecord
from clubs.web.access import Audience, ClubRequest, MemberRequest, open_to
from clubs.web.finding import address, match_or_404, season_or_404
from clubs.web.form_pages import ask, confirm, posted
from clubs.web.polling import follow


@open_to(Audience.FOLLOWERS)
def show(request: ClubRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)

    def look() -> dict[str, Any]:
        record, is_drawn = SeasonRecord(season), season.has_playoff_draw()
        finals = season.matches.filter(is_playoff=True, stage=None).for_listing()
        return {
            "tab": record.format.finish,
            "is_drawn": is_drawn,
            "has_begun": season.matches.filter(is_playoff=True).started().exists(),
            "finishes": [
                {
                    "division": division,
                    "stages": bracket_of(division),
                    "tables": [match for match in finals if match.division_id == division.pk],
                    "qualifiers": [] if is_drawn else playoffs.qualifiers(record, division),
                }
                for division in record.divisions
            ],
        }

    return follow(request, season, "clubs/seasons/playoffs.html", look)


@open_to(Audience.ORGANISERS)
def draw(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    record = SeasonRecord(season)
    form = PlayoffsForm(season, playoffs.ties_to_decide(record), posted(request))
    return ask(
        request,
        form,
        lambda: playoffs.draw_playoffs(
            season,
            form.starts_at,
            form.rulings,
            in_one_night=form.cleaned_data.get("in_one_night", False),
        ),
        template="clubs/seasons/loose_ends.html",
        title=f"Draw the {season.format.finish.lower()}",
        season=season,
        lead="Places are fixed from the standings as they are now. Later results leave them alone.",
        loose_ends=closing.loose_ends(season),
        facts=[
            f"{entry} would be seed {seed}."
            for division in record.divisions
            for seed, entry in enumerate(playoffs.qualifiers(record, division), start=1)
        ],
        submit="Make the draw",
        done="The draw is made.",
        onward=address(request, "playoffs", pk),
    )


@open_to(Audience.ORGANISERS)
def cancel_draw(request: MemberRequest, pk: int) -> HttpResponse:
    season = season_or_404(request, pk)
    return confirm(
        request,
        lambda: playoffs.cancel_draw(season),
        title="Cancel the draw",
        season=season,
        consequences=[
            "Its matches are deleted, along with your decisions on any ties.",
            "You can draw again from the standings as they then are.",
        ],
        submit="Cancel the draw",
        cancel_label="Keep it",
        danger=True,
        done="The draw is cancelled.",
        onward=address(request, "playoffs", pk),
    )


@open_to(Audience.ORGANISERS)
def decide(request: MemberRequest, pk: int) -> HttpResponse:
    match = match_or_404(request, pk)
    onward = address(request, "playoffs", match.season_id)
    if (slot := reversals.undecided_slot(match)) is None:
        return redirect(onward)
    form = DecisionForm(slot, posted(request))
    steps = {"replay": reversals.replay, "stand": reversals.let_stand}
    return ask(
        request,
        form,
        lambda: steps[form.cleaned_data["decision"]](match, by=request.player),
        title=f"Decide about the {slot.name.lower()}",
        season=match.season,
        lead=f"It was {match}, but an earlier result has changed since.",
        submit="Decide",
        done="Your decision is in the log.",
        onward=onward,
    )
