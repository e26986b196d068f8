from django.urls import include, path

from clubs.site import health, mismatch

handler400 = mismatch.bad_request
handler500 = mismatch.server_error

urlpatterns = [
    path("health/", health.health, name="health"),
    path("", include("clubs.site.club_urls")),
    path("", include("games.urls")),
]
