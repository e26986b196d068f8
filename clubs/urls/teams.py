from django.urls import path

from clubs.views import teams

urlpatterns = [
    path("clubs/<slug:slug>/teams/", teams.teams, name="teams"),
    path("clubs/<slug:slug>/teams/new/", teams.new, name="team_new"),
    path("clubs/<slug:slug>/teams/<int:pk>/", teams.team, name="team"),
    path("clubs/<slug:slug>/teams/<int:pk>/change/", teams.edit, name="team_edit"),
    path("clubs/<slug:slug>/teams/<int:pk>/disband/", teams.disband, name="team_disband"),
]
