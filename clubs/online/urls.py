from django.urls import path

from clubs.online.views import lobby, usher

LOBBY = "nights/<int:pk>/lobby/"

of_a_club = [
    path(LOBBY, lobby.page, name="lobby"),
    path(LOBBY + "check-in/", lobby.check_in, name="lobby_check_in"),
    path(LOBBY + "bots/", lobby.ask_for_bots, name="lobby_bots"),
    path(LOBBY + "chat/", lobby.say, name="lobby_chat"),
    path("matches/<int:pk>/usher.json", usher.usher, name="usher"),
    path("matches/<int:pk>/substitute/", usher.substitute, name="substitute"),
]
