from django.urls import path

from clubs.views import backups

urlpatterns = [
    path("backups/", backups.backups, name="backups"),
    path("backups/<str:name>", backups.backup, name="backup"),
]
