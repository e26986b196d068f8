from django.urls import path

from clubs.views import clubs

urlpatterns = [
    path("found-a-club/", clubs.found, name="club_new"),
    path("clubs/<slug:slug>/", clubs.club, name="club"),
    path("clubs/<slug:slug>/settings/", clubs.settings, name="settings"),
    path("clubs/<slug:slug>/settings/hand-over/", clubs.hand_over, name="hand_over"),
    path("clubs/<slug:slug>/settings/revoke-links/", clubs.revoke_links, name="revoke_links"),
    path("clubs/<slug:slug>/settings/delete/", clubs.delete, name="club_delete"),
]
