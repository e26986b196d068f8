"""The real settings, but that push can go only to tests/push_service.py, on loopback."""

from clubs.site.settings import *  # noqa: F403

PUSH_SERVICES = [r"http://127\.0\.0\.1:\d+"]
