from django.urls import path

from clubs.money import views

of_a_club = [
    path("subs/", views.own, name="own_money"),
    path("subs/everyone/", views.everyone, name="money"),
    path("subs/set-up/", views.set_up, name="money_set_up"),
    path("subs/charge/", views.charge_subs, name="charge_subs"),
    path("subs/players/<int:pk>/", views.account, name="money_account"),
    path("subs/lines/<int:pk>/reverse/", views.reverse, name="money_reverse"),
    path("nights/<int:pk>/takings/", views.takings, name="takings"),
]
