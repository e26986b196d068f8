from django.urls import path

from clubs.home.views import club, front

urlpatterns = [
    path("", front.home, name="home"),
    path("waiting-tables/", front.waiting_tables, name="waiting_tables"),
]

of_a_club = [
    path("", club.club, name="club"),
    path("help/", club.help_for_organisers, name="help"),
]
