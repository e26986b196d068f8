"""After faults: compares all that the players were told with what the database holds."""

import json
from collections import Counter

from clubs.models import LogLine, Result
from games.live.sitting import Sitting
from games.models import Table


def audit(table_id, players):
    """Gives a sentence for each thing that is wrong."""
    table = Table.objects.get(pk=table_id)
    entries = table.entries()
    sitting, views = Sitting.of(table, []), {}
    for entry in [*entries, None]:
        views[sitting.seq] = json.dumps(sitting.match.public_view())
        sitting = sitting.after(entry) if entry else sitting

    stored = Counter(entry["id"] for entry in entries if "id" in entry)
    faults = [f"move {id_} was applied twice" for id_, count in stored.items() if count > 1]
    for player in players:
        faults += [f"move {id_} was lost" for id_ in player.acknowledged if id_ not in stored]
        faults += [
            f"a second history was shown at entry {seq}"
            for seq, shown in player.shown.items()
            if shown != {views.get(seq)}
        ]
    faults += [f"a clock ran out: {entry}" for entry in entries if entry.get("by") == "clock"]
    if any('"fouled": true' in view for view in views.values()):
        faults.append("a player took a foul")

    results = [tuple(r.scores) for r in Result.objects.filter(match__table=table)]
    logged = LogLine.objects.filter(match__table=table, action=LogLine.Action.ENDED).count()
    expected = [sitting.ending.scores] if sitting.ending else []
    if results != expected or logged != len(expected):
        faults.append(f"the ending {expected} was recorded as {results}, and logged {logged} times")
    return [f"Table {table_id}: {fault}" for fault in faults]
