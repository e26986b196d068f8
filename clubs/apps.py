from django.apps import AppConfig
from django.db.backends.signals import connection_created

from clubs.alphabet import teach_sqlite


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        connection_created.connect(teach_sqlite)
