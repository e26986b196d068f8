from django.urls import include, path

app_name = "clubs"
urlpatterns = [
    path("", include("clubs.urls.accounts")),
    path("", include("clubs.urls.backups")),
    path("", include("clubs.urls.clubs")),
    path("", include("clubs.urls.files")),
    path("", include("clubs.urls.results")),
    path("", include("clubs.urls.seasons")),
    path("", include("clubs.urls.tables")),
    path("", include("clubs.urls.links")),
    path("", include("clubs.urls.members")),
    path("", include("clubs.urls.teams")),
    path("", include("clubs.urls.fixtures")),
]
