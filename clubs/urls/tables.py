from django.urls import path

from clubs.views import tables

urlpatterns = [
    path("matches/<int:pk>/live/", tables.play_live, name="play_live"),
    path("teams/<int:pk>/signals/", tables.team_signals, name="team_signals"),
    path("teams/<int:pk>/signals.json", tables.team_book, name="team_book"),
]
