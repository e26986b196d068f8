from django.urls import path

from clubs.agreeing import views

of_a_club = [
    path("matches/<int:pk>/times/", views.offer, name="offer_times"),
    path("matches/<int:pk>/times/accept/", views.accept, name="accept_time"),
    path("matches/<int:pk>/times/take-back/", views.take_back, name="take_back_times"),
    path("seasons/<int:pk>/times/", views.without_times, name="without_times"),
]
