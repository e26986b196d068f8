"""The routes whose views read a POST, found from the URL map and the views' own source."""

import inspect
import re

from tests.permissions.routes import routes

# These are sent by scripts, and each only sets a value, so a repeat changes nothing.
NOT_FORMS = {"clubs:alerts_device", "clubs:alerts_seen", "clubs:here", "clubs:team_book"}
# A table's script sends these. A repeat is refused, or sets the same value again.
NOT_FORMS |= {"clubs:usher"}
# A move names the moment that it answers, so a repeat is only told what has happened since.
NOT_FORMS |= {"clubs:deal_move"}


def post_routes():
    return [r for r in routes() if r.name not in NOT_FORMS and _reads_a_post(r.view, set())]


def _reads_a_post(function, seen):
    function = inspect.unwrap(function)
    if function in seen or not re.match(r"(clubs|games)\.", function.__module__):
        return False
    seen.add(function)
    source = inspect.getsource(function)
    called = (function.__globals__.get(name) for name in re.findall(r"(?<![@\w.])(\w+)\(", source))
    return "POST" in source or any(
        _reads_a_post(one, seen) for one in called if inspect.isfunction(one)
    )
