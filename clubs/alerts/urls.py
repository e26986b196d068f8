from django.urls import path

from clubs.alerts.views import alerts, choices, home_screen

urlpatterns = [
    path("alerts/", alerts.alerts, name="alerts"),
    path("alerts/unseen/", alerts.unseen, name="alerts_unseen"),
    path("alerts/seen/", alerts.seen, name="alerts_seen"),
    path("alerts/device/", choices.device, name="alerts_device"),
    path("unsubscribe/<str:token>/", choices.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("service-worker.js", home_screen.service_worker, name="service_worker"),
]
of_a_club = [path("me/alerts/", choices.choices, name="alert_choices")]
