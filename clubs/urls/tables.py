from django.urls import path

from clubs.views import tables

urlpatterns = [
    path("clubs/<slug:slug>/matches/<int:pk>/live/", tables.play_live, name="play_live"),
    path("clubs/<slug:slug>/teams/<int:pk>/signals/", tables.team_signals, name="team_signals"),
    path("clubs/<slug:slug>/teams/<int:pk>/signals.json", tables.team_book, name="team_book"),
]
