from django.urls import path

from clubs.standings.views import careers, season

SEASON = "seasons/<int:pk>/"

of_a_club = [
    path(SEASON + "cross-table/", season.cross_table, name="cross_table"),
    path(SEASON + "race/", season.race, name="race"),
    path("players/<int:pk>/", careers.player, name="player"),
    path("ratings/", careers.ratings, name="ratings"),
]
