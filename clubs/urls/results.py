from django.urls import path

from clubs.views import careers, matches

urlpatterns = [
    path("clubs/<slug:slug>/matches/<int:pk>/", matches.match, name="match"),
    path("clubs/<slug:slug>/players/<int:pk>/", careers.player, name="player"),
]
