from django.urls import path

from clubs.tables import views

of_a_club = [
    path("matches/<int:pk>/live/", views.play_live, name="play_live"),
    path("matches/<int:pk>/abandon/", views.abandon, name="abandon_match"),
    path("teams/<int:pk>/signals/", views.team_signals, name="team_signals"),
    path("teams/<int:pk>/signals.json", views.team_book, name="team_book"),
]
