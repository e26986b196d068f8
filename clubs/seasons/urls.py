from django.urls import path

from clubs.seasons.views import closing, entries, events, leagues, managing, playoffs

SEASON = "seasons/<int:pk>/"

of_a_club = [
    path("leagues/", leagues.leagues, name="leagues"),
    path("honours/", closing.honours, name="honours"),
    path("seasons/new/", leagues.new, name="season_new"),
    path(SEASON, leagues.season, name="season"),
    path("tonight/", events.tonight, name="tonight"),
    path(SEASON + "play/", events.start_match, name="start_match"),
    path("matches/<int:pk>/call-off/", events.call_off, name="call_off"),
    path(SEASON + "seeds/", entries.seeds, name="seeds"),
    path(SEASON + "manage/", managing.manage, name="season_manage"),
    path(SEASON + "details/", managing.details, name="season_details"),
    path(SEASON + "house-rules/", managing.rules, name="season_rules"),
    path(SEASON + "scoring/", managing.scoring, name="season_scoring"),
    path(SEASON + "delete/", managing.delete, name="season_delete"),
    path(SEASON + "late-entry/", entries.late_entry, name="late_entry"),
    path(SEASON + "divisions/", entries.divisions, name="divisions"),
    path(SEASON + "deduct/", entries.deduct, name="deduct"),
    path("deductions/<int:pk>/cancel/", entries.cancel_deduction, name="deduction_cancel"),
    path("entries/<int:pk>/withdraw/", entries.withdraw, name="withdraw"),
    path("entries/<int:pk>/reinstate/", entries.reinstate, name="reinstate"),
    path(SEASON + "playoffs/", playoffs.show, name="playoffs"),
    path(SEASON + "playoffs/draw/", playoffs.draw, name="playoffs_draw"),
    path(SEASON + "playoffs/cancel/", playoffs.cancel_draw, name="playoffs_cancel"),
    path("matches/<int:pk>/decide/", playoffs.decide, name="playoff_decide"),
    path(SEASON + "close/", closing.close, name="season_close"),
    path(SEASON + "reopen/", closing.reopen, name="season_reopen"),
    path(SEASON + "next/", closing.next_season, name="season_next"),
]
