from django.urls import path

from clubs.nights.views import calendar, line_ups, pages, rounds, seating

NIGHT = "nights/<int:pk>/"
ROUND = "rounds/<int:pk>/"
MATCH = "matches/<int:pk>/"

of_a_club = [
    path("seasons/<int:pk>/fixtures/", pages.fixtures, name="fixtures"),
    path("seasons/<int:pk>/add-a-night/", calendar.add_night, name="night_new"),
    path(NIGHT, pages.night, name="night"),
    path(NIGHT + "screen/", pages.screen, name="night_screen"),
    path(NIGHT + "answer/", pages.answer, name="night_answer"),
    path(NIGHT + "move/", calendar.move_night, name="night_move"),
    path(NIGHT + "note/", calendar.describe_night, name="night_note"),
    path(NIGHT + "report/", pages.report, name="night_report"),
    path(NIGHT + "skip/", calendar.skip_night, name="night_skip"),
    path(NIGHT + "cancel/", calendar.cancel_night, name="night_cancel"),
    path(NIGHT + "register/", seating.register, name="register"),
    path(NIGHT + "next-round/", rounds.next_round, name="next_round"),
    path(NIGHT + "pair/", rounds.pair, name="pair_round"),
    path(NIGHT + "plan/", rounds.plan, name="plan_night"),
    path(NIGHT + "cover/<int:entry>/", line_ups.cover, name="cover"),
    path(ROUND + "clock/", rounds.clock, name="round_clock"),
    path(ROUND + "swap/", seating.swap, name="swap"),
    path(ROUND + "leaver/", seating.leaver, name="leaver"),
    path(ROUND + "latecomers/", seating.latecomers, name="latecomers"),
    path(ROUND + "offers/", seating.offers, name="offers"),
    path(ROUND + "clear/", seating.unseat, name="unseat"),
    path(MATCH + "postpone/", calendar.postpone, name="postpone"),
    path(MATCH + "line-up/<int:side>/", line_ups.choose, name="line_up"),
]
