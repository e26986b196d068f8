from django.urls import path

from clubs.views import members, membership

urlpatterns = [
    path("members/", members.members, name="members"),
    path("members/add/", members.add, name="members_add"),
    path("members/invite/", members.invite_all, name="members_invite"),
    path("members/<int:pk>/", members.member, name="member"),
    path("members/<int:pk>/link/", members.make_link, name="member_link"),
    path("members/<int:pk>/link/revoke/", members.revoke_link, name="member_revoke"),
    path("members/<int:pk>/merge/", members.merge, name="member_merge"),
    path("members/<int:pk>/left/", members.remove, name="member_remove"),
    path("members/<int:pk>/back/", members.take_back, name="member_back"),
    path("members/<int:pk>/erase/", members.erase, name="member_erase"),
    path("me/", membership.membership, name="membership"),
    path("me/leave/", membership.leave, name="membership_leave"),
    path("me/erase/", membership.erase, name="membership_erase"),
]
