from django.urls import path

from clubs.views import closing, entries, playoffs, seasons, standings, terms

SEASON = "seasons/<int:pk>/"

urlpatterns = [
    path("leagues/", seasons.leagues, name="leagues"),
    path("honours/", closing.honours, name="honours"),
    path("seasons/new/", seasons.new, name="season_new"),
    path(SEASON, standings.standings, name="season"),
    path(SEASON + "cross-table/", standings.cross_table, name="cross_table"),
    path(SEASON + "race/", standings.race, name="race"),
    path(SEASON + "manage/", terms.manage, name="season_manage"),
    path(SEASON + "details/", terms.details, name="season_details"),
    path(SEASON + "house-rules/", terms.rules, name="season_rules"),
    path(SEASON + "scoring/", terms.scoring, name="season_scoring"),
    path(SEASON + "delete/", terms.delete, name="season_delete"),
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
