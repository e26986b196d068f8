from django.urls import path

from clubs.views import seasons, standings

SEASON = "clubs/<slug:slug>/seasons/<int:pk>/"

urlpatterns = [
    path("clubs/<slug:slug>/leagues/", seasons.leagues, name="leagues"),
    path("clubs/<slug:slug>/seasons/new/", seasons.new, name="season_new"),
    path(SEASON, standings.standings, name="season"),
    path(SEASON + "cross-table/", standings.cross_table, name="cross_table"),
    path(SEASON + "race/", standings.race, name="race"),
]
