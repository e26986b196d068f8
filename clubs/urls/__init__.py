from django.urls import include, path

from clubs.views.clubs import found
from clubs.views.feeds import feed

of_a_club = [
    path("", include("clubs.urls.clubs")),
    path("", include("clubs.urls.files")),
    path("", include("clubs.urls.fixtures")),
    path("", include("clubs.urls.members")),
    path("", include("clubs.urls.results")),
    path("", include("clubs.urls.seasons")),
    path("", include("clubs.urls.tables")),
    path("", include("clubs.urls.teams")),
]

app_name = "clubs"
urlpatterns = [
    path("", include("clubs.urls.accounts")),
    path("", include("clubs.urls.backups")),
    path("", include("clubs.urls.links")),
    path("found-a-club/", found, name="club_new"),
    path("calendar/<slug:token>.ics", feed, name="feed"),
    path("clubs/<slug:slug>/", include(of_a_club)),
]
