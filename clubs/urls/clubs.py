from django.urls import path

from clubs.views import clubs

urlpatterns = [
    path("found-a-club/", clubs.found, name="club_new"),
    path("clubs/<slug:slug>/", clubs.club, name="club"),
]
