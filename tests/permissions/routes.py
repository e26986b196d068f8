"""Every URL of the site, and who it says may open it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.urls import URLResolver, get_resolver

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")

# A club's pages state their audience with `open_to`. Every other page must be here.
STATED = {
    "anyone": """
        clubs:home clubs:waiting_tables clubs:sign_in clubs:sign_up clubs:sign_out clubs:code
        clubs:forgotten games:lobby games:matches games:play_now games:new_table games:rules
        clubs:alerts_unseen clubs:alerts_seen clubs:manifest clubs:service_worker
        health clubs:here
    """,
    # Whoever has the unguessable address.
    "bearer": "clubs:link clubs:feed clubs:join clubs:unsubscribe",
    "signed in": """
        clubs:account clubs:account_delete clubs:account_face clubs:password clubs:club_new
        clubs:alerts clubs:alerts_device
    """,
    "host": "clubs:backups clubs:backup",
    # A league table's pages, which are for its club.
    "members": "games:table games:record games:replay games:frames games:review",
}


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    permission: str | None
    view: Callable

    def __str__(self):
        return self.name

    @property
    def parameters(self):
        """Each by its name and the word before it, such as "teams/pk"."""
        return [
            f"{self.pattern[: found.start()].rstrip('/.').rpartition('/')[2]}/{found[1]}"
            if found[1] == "pk"
            else found[1]
            for found in PARAMETER.finditer(self.pattern)
        ]

    def path(self, values):
        missing = set(self.parameters) - set(values)
        assert not missing, f"Give {missing} a value in tests/permissions/worlds.py."
        filling = (str(values[parameter]) for parameter in self.parameters)
        return "/" + PARAMETER.sub(lambda _: next(filling), self.pattern)


def routes(patterns=None, prefix="", namespace=None):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, pattern, entry.namespace or namespace)
        else:
            name = f"{namespace}:{entry.name}" if namespace else entry.name
            listed = next((who for who, names in STATED.items() if name in names.split()), None)
            yield Route(name, pattern, getattr(entry.callback, "audience", listed), entry.callback)
