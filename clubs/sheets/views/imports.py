"""The import pages: one form that previews a sheet for as long as need be, and then saves it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from clubs.files.doubts import YES
from clubs.files.layout import find_layout
from clubs.files.members import members_layout, read_members
from clubs.files.records import AmbiguousDates
from clubs.games.catalogue import STATIONERY
from clubs.models import Import, Match, Player, Result, Season, Team
from clubs.refusal import Refused
from clubs.sheets.forms.imports import (
    DestinationForm,
    QuestionsForm,
    ReadingForm,
    SourceForm,
    choices_in,
)
from clubs.sheets.imports.members import import_members, plan_members
from clubs.sheets.imports.planning import CLOSING, ResultsPlan
from clubs.sheets.imports.preview import Preview
from clubs.sheets.imports.results import import_results
from clubs.sheets.imports.undoing import built_on, undo_import
from clubs.web.access import Audience, MemberRequest, open_to
from clubs.web.finding import address
from clubs.web.form_pages import confirm
from games import workers
from games.engine.wording import counted

UNDO = "You can undo this under Files."


@dataclass
class ImportPage:
    """Filled in for as far as the sheet can be read."""

    source: SourceForm
    destination: DestinationForm | None = None
    reading: ReadingForm | None = None
    questions: QuestionsForm = field(default_factory=QuestionsForm)
    preview: Preview | None = None
    into: object = ""
    # A new season was asked for, but one has its name or its results.
    is_not_new: bool = False
    is_grid: bool = False
    problems: list[str] = field(default_factory=list)

    def show(self, preview: Preview, into: object) -> None:
        self.preview, self.into = preview, into
        self.questions.ask(preview.questions)

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.problems = str(refusal).splitlines()


@open_to(Audience.ORGANISERS, is_slow=True)
def members(request: MemberRequest) -> HttpResponse:
    posted = request.POST.dict()
    page = ImportPage(SourceForm(posted or None, request.FILES or None))
    if page.source.is_valid():
        with page.showing_refusals():
            choices = choices_in(posted, page.source.content)
            layout = members_layout(page.source.sheets, choices)
            page.reading = ReadingForm(layout, choices, page.source.content)
            people = workers.wait_for(read_members, layout)
            page.show(plan_members(request.club, people, posted).preview, request.club)
            if "save" in posted:
                saved = import_members(request.club, people, posted, seen=posted["save"])
                messages.success(request, f"The list is imported: {saved.summary}. {UNDO}")
                return redirect("clubs:members", request.club.slug)
    return render(request, "clubs/sheets/import_members.html", {"page": page})


@open_to(Audience.ORGANISERS, is_slow=True)
def results(request: MemberRequest) -> HttpResponse:
    posted = request.POST.dict()
    destination = DestinationForm(posted or None, request.club, initial=request.GET.dict())
    page = ImportPage(SourceForm(posted or None, request.FILES or None), destination)
    if page.source.is_valid() and destination.is_valid():
        with page.showing_refusals():
            game = STATIONERY[destination.game_key]
            subject = page.source.content + destination.game_key.encode()
            choices = replace(choices_in(posted, subject), nights=destination.nights)
            layout = find_layout(page.source.sheets, game.columns, choices)
            page.reading = ReadingForm(layout, choices, subject)
            order = choices.date_order
            try:
                sheet = workers.wait_for(game.read, layout, order, destination.draw)
            except AmbiguousDates as doubt:
                order = doubt.likely
                sheet = workers.wait_for(game.read, layout, order, destination.draw)
            finally:
                if order:
                    page.questions.ask_date_order(order)
            page.is_grid = sheet.is_grid
            season = destination.season_for(sheet)
            answers = {CLOSING: YES} | posted
            page.show(ResultsPlan(season, sheet, answers).preview, season)
            page.is_not_new = bool(season.pk) and destination.wants_new
            if "save" in posted:
                saved = import_results(season, sheet, answers, request.player, seen=posted["save"])
                messages.success(request, f"The results are imported: {saved.summary}. {UNDO}")
                return redirect(season)
    return render(request, "clubs/sheets/import_results.html", {"page": page})


@open_to(Audience.ORGANISERS)
def undo(request: MemberRequest, pk: int) -> HttpResponse:
    done, files = get_object_or_404(request.club.imports, pk=pk), address(request, "files")
    if reason := built_on(done):
        messages.error(request, f"That import can no longer be undone. {reason}")
        return redirect(files)
    return confirm(
        request,
        lambda: undo_import(request.club, done),
        title="Undo this import?",
        lead=f"{done}: {done.summary}.",
        consequences=list(_undone(done)),
        submit="Undo this import",
        done="The import is undone.",
        onward=files,
    )


def _undone(done: Import) -> Iterator[str]:
    if done.added(Season):
        yield f"{done.season} is deleted."
    for model in (Player, Team, Result):
        if added := done.added(model):
            yield f"The club loses the {counted(len(added), model.__name__.lower())} that it added."
    if done.changed(Match):
        yield "Fixtures that it filled are unplayed again, on the days that they had."
    yield "Whatever else it changed is put back. You can import the sheet again."
