from django.urls import path

from clubs.views import teams

urlpatterns = [
    path("teams/", teams.teams, name="teams"),
    path("teams/new/", teams.new, name="team_new"),
    path("teams/<int:pk>/", teams.team, name="team"),
    path("teams/<int:pk>/change/", teams.edit, name="team_edit"),
    path("teams/<int:pk>/disband/", teams.disband, name="team_disband"),
]
