"""What a server answers over HTTP, as plain data, and how that differs from a release's answers."""

import csv
import io
import json
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from http.client import HTTPConnection

import icalendar
import openpyxl

HEADERS = ("Content-Type", "Content-Disposition", "Access-Control-Allow-Origin")
DOCUMENTS = ("standings", "fixtures", "results")
KINDS = ("csv", "xlsx")
CLUB_PAGES = ("honours", "ratings", "log", "notices", "deals", "subs/everyone", "members/joining")


def differences(then, now, where=""):
    """Each value that has changed or gone. An object may gain keys, but a list stays as long."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{where} › {key}")
            else:
                yield f"{where} › {key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{where} › {index}")
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{where} was {then!r:.300}, and is now {now!r:.300}"


def questions(server, cast):
    """Each address worth asking, with who asks. `cast` is from `story`."""
    club = cast["club"]
    paths = ["/health/", club, f"{club}files/everything.zip"]
    paths += ["/alerts/", "/manifest.webmanifest", "/service-worker.js", *cast["nights"]]
    paths += [f"{club}files/{name}.{kind}" for name in ("members", "money") for kind in KINDS]
    paths += [f"{club}{page}/" for page in CLUB_PAGES]
    for attempt in cast["attempts"]:
        paths += [f"{club}deals/attempts/{attempt}/{name}.json" for name in ("1", "record")]
    paths += [f"/tables/{cast['abandoned']['table']}/record.json"]
    public = list(cast["calendars"])
    for season in cast["seasons"]:
        public += [f"{season}{name}.json" for name in DOCUMENTS]
        paths += [f"{season}files/{name}.csv" for name in DOCUMENTS]
        paths += [season, *(f"{season}{page}/" for page in ("fixtures", "playoffs", "embed"))]
    # Workbooks are slow, and hold the same tables.
    paths += [f"{one}files/{name}.xlsx" for one in cast["seasons"][:3] for name in DOCUMENTS]
    for live in cast["finished"].values():
        table = f"/tables/{live['table']}/"
        hands = ask(server, f"{table}replay/1.json", cast["cookies"]["organiser"])["body"]["hands"]
        paths += [f"{table}replay/{number + 1}.json" for number in range(hands)]
        paths += [f"{table}record.json", f"{table}replay/"]
    for live in cast["half_played"].values():
        paths += [f"/tables/{live['table']}/record.json", f"{club}matches/{live['match']}/"]
    paths += [f"/tables/{cast['half_played']['duplicate']['held']['table']}/record.json"]
    return [
        *(f"visitor {path}" for path in public),
        *(f"organiser {path}" for path in paths),
        f"loo_player /tables/{cast['finished']['loo']['table']}/review.json",
        *(f"{who} {cast['book']}" for who in cast["cookies"]),
    ]


def answers(server, cast, asked):
    return {
        question: ask(server, path, cast["cookies"][who])
        for question, (who, path) in zip(asked, map(str.split, asked), strict=True)
    }


def ask(server, path, cookie=""):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request("GET", path, headers={"Cookie": cookie})
        response = connection.getresponse()
        content = response.read()
    answer = {"status": response.status}
    if response.status == 200:
        answer |= {name: response.headers[name] for name in HEADERS if name in response.headers}
        answer["body"] = parsed(path, content, server.url)
    return answer


def parsed(name, content, site=""):
    """None for a page, whose wording is no promise."""
    match name.rpartition(".")[2]:
        case "json" if name.endswith("review.json"):
            # Its marks are the best bot's opinion, which may improve.
            review = json.loads(content)
            return review | {"marks": isinstance(review["marks"], list)}
        case "json":
            return json.loads(content, object_hook=timeless)
        case "csv":
            return _sheet(csv.reader(io.StringIO(content.decode(), newline="")))
        case "xlsx":
            book = openpyxl.load_workbook(io.BytesIO(content))
            return {tab.title: _sheet(tab.values) for tab in book}
        case "zip":
            with zipfile.ZipFile(io.BytesIO(content)) as files:
                return {one: parsed(one, files.read(one), site) for one in files.namelist()}
        case "ics":
            return _calendar(icalendar.Calendar.from_ical(content), site)
    return None


def timeless(fields):
    """A signal book says when each sign-in last opened it, which asking for it changes."""
    return fields | {"seen_at": bool(fields["seen_at"])} if "seen_at" in fields else fields


def _sheet(rows):
    """Cells go by their column's number, so that a new column can only come at the end."""
    return [{f"column {n}": repr(cell) for n, cell in enumerate(row, start=1)} for row in rows]


def _calendar(calendar, site):
    def plain(value):
        moment = getattr(value, "dt", None)
        if isinstance(moment, datetime):
            return moment.astimezone(UTC).isoformat()
        return str(value).removeprefix(site)

    events = [
        {key: plain(value) for key, value in event.items() if key not in ("DTSTAMP", "SEQUENCE")}
        for event in calendar.walk("VEVENT")
    ]
    return {"name": str(calendar["NAME"]), "events": sorted(events, key=lambda one: one["UID"])}
