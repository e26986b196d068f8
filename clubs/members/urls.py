from django.urls import path

from clubs.members.views import clubs, joining, links, membership, players, teams

urlpatterns = [
    path("account/face/", membership.face, name="account_face"),
    path("account/delete/", membership.delete_login, name="account_delete"),
    path("join/<slug:token>/", joining.by_link, name="join"),
    path("found-a-club/", clubs.found, name="club_new"),
    path("in/<slug:token>/", links.link, name="link"),
    path("code/", links.code, name="code"),
    path("forgotten-password/", links.forgotten, name="forgotten"),
]

of_a_club = [
    path("settings/", clubs.settings, name="settings"),
    path("settings/hand-over/", clubs.hand_over, name="hand_over"),
    path("settings/revoke-links/", clubs.revoke_links, name="revoke_links"),
    path("settings/delete/", clubs.delete, name="club_delete"),
    path("teams/", teams.teams, name="teams"),
    path("teams/new/", teams.new, name="team_new"),
    path("teams/pair-off/", teams.pair_off, name="pair_off"),
    path("teams/<int:pk>/", teams.team, name="team"),
    path("teams/<int:pk>/change/", teams.edit, name="team_edit"),
    path("teams/<int:pk>/disband/", teams.disband, name="team_disband"),
    path("members/", players.members, name="members"),
    path("members/add/", players.add, name="members_add"),
    path("join/", joining.from_public_page, name="ask_to_join"),
    path("members/joining/", joining.requests, name="join_requests"),
    path("members/joining/link/", joining.new_link, name="join_link"),
    path("members/joining/<int:pk>/", joining.answer, name="join_answer"),
    path("members/invite/", players.invite_all, name="members_invite"),
    path("members/<int:pk>/", players.member, name="member"),
    path("members/<int:pk>/link/", players.make_link, name="member_link"),
    path("members/<int:pk>/link/revoke/", players.revoke_link, name="member_revoke"),
    path("members/<int:pk>/merge/", players.merge, name="member_merge"),
    path("members/<int:pk>/left/", players.remove, name="member_remove"),
    path("members/<int:pk>/back/", players.take_back, name="member_back"),
    path("members/<int:pk>/erase/", players.erase, name="member_erase"),
    path("me/", membership.membership, name="membership"),
    path("me/leave/", membership.leave, name="membership_leave"),
    path("me/erase/", membership.erase, name="membership_erase"),
]
