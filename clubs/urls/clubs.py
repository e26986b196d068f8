from django.urls import path

from clubs.views import clubs

urlpatterns = [
    path("", clubs.club, name="club"),
    path("settings/", clubs.settings, name="settings"),
    path("settings/hand-over/", clubs.hand_over, name="hand_over"),
    path("settings/revoke-links/", clubs.revoke_links, name="revoke_links"),
    path("settings/delete/", clubs.delete, name="club_delete"),
]
