"""Seeded nights and events, drawn a round at a time as a club would."""

from clubs.league.draws import drive, swiss
from clubs.league.draws.draw import Room, Round


def as_stored(drawn, rng):
    """The same round, listed in another order, as a database might give it back."""

    def shuffled(things):
        things = list(things)
        return tuple(rng.sample(things, len(things)))

    tables = shuffled(shuffled(map(shuffled, table)) for table in drawn.tables)
    return Round(tables, shuffled(drawn.resting))


def steady_night(players, count, rng, draw=drive.next_round, **room):
    tonight = []
    for _ in range(count):
        present = rng.sample(players, len(players))
        tonight.append(as_stored(draw(Room(present, tuple(tonight), **room), rng), rng))
    return tonight


def restless_season(nights, rng):
    """Nights of four rounds. Before each round a few of 30 members arrive or leave."""
    earlier = []
    for _ in range(nights):
        present, tonight = set(rng.sample(range(30), rng.randint(12, 30))), []
        for _ in range(4):
            for member in rng.sample(range(30), rng.randint(0, 3)):
                if len(present ^ {member}) >= 12:
                    present ^= {member}
            tonight.append(drive.next_round(Room(sorted(present), tonight, earlier), rng))
        earlier += tonight
        yield tonight


def swiss_event(teams, rounds, rng, churn=0.0):
    """Each round's room and draw. Before each, a team may drop out and another enter."""
    points, played, entered = dict.fromkeys(range(teams), 0), [], teams
    for _ in range(rounds):
        if rng.random() < churn and len(points) > 2:
            del points[rng.choice(list(points))]
        if rng.random() < churn:
            points[entered], entered = 0, entered + 1
        table = sorted(points, key=points.get, reverse=True)
        room = Room(table, tuple(played), points=dict(points), rounds=rounds)
        drawn = swiss.next_round(room, rng)
        yield room, drawn
        played.append(drawn)
        for sides in drawn.tables:
            for (team,), won in zip(sides, rng.sample((2, 1), 2), strict=True):
                points[team] += won
        for team in drawn.resting:
            points[team] += 2
