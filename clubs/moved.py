"""Where each module of an earlier release is now. Its old path still imports it."""

MOVED = {
    "games.live.agenda": "games.live.chores",
    "games.live.asides": "games.live.direct_requests",
    "games.live.company": "games.live.attendance",
    "games.live.doorman": "games.live.access",
    "games.live.pulse": "games.live.outages",
}
