"""Counts what a draw promises, apart from the draws' own code. The benchmark uses these too."""

from collections import Counter
from itertools import combinations, product


def playing(drawn):
    return [player for table in drawn.tables for side in table for player in side]


def everyone(drawn):
    return sorted([*playing(drawn), *drawn.resting])


def partnerships(rounds):
    sides = (side for drawn in rounds for table in drawn.tables for side in table)
    return Counter(frozenset(pair) for side in sides for pair in combinations(side, 2))


def rivalries(rounds):
    tables = (table for drawn in rounds for table in drawn.tables)
    return Counter(frozenset(pair) for table in tables for pair in product(*table))


def rests(rounds):
    return Counter(player for drawn in rounds for player in drawn.resting)


def sixes(rounds):
    sides = (side for drawn in rounds for table in drawn.tables for side in table)
    return Counter(player for side in sides if len(side) == 3 for player in side)


def spread(counts, players):
    return max(counts[p] for p in players) - min(counts[p] for p in players)


def repeats(counts, allowed=1):
    return sum(max(0, count - allowed) for count in counts.values())


def is_perfect(rounds):
    pairs = [frozenset(pair) for pair in combinations(everyone(rounds[0]), 2)]
    return partnerships(rounds) == Counter(pairs) and rivalries(rounds) == Counter(pairs * 2)


def unfair_rests(rounds):
    """How often someone rested while another who was there, and played, had rested less."""
    return sum(
        rests(rounds[:index])[rester] > min(map(rests(rounds[:index]).__getitem__, playing(drawn)))
        for index, drawn in enumerate(rounds)
        for rester in drawn.resting
    )


def rematches(room, drawn):
    return len(rivalries([drawn]).keys() & rivalries(room.played).keys())


def could_avoid_rematches(room):
    """By brute force: whether any pairing, with a fair bye, repeats no meeting."""
    met, byes = rivalries(room.played), rests(room.played)

    def can_pair(teams):
        return not teams or any(
            frozenset((teams[0], other)) not in met
            and can_pair([team for team in teams[1:] if team != other])
            for other in teams[1:]
        )

    teams = list(room.present)
    if len(teams) % 2 == 0:
        return can_pair(teams)
    fewest = min(byes[team] for team in teams)
    return any(can_pair([t for t in teams if t != bye]) for bye in teams if byes[bye] == fewest)


def unfair_byes(room, drawn):
    byes = rests(room.played)
    return sum(byes[team] > min(byes[t] for t in room.present) for team in drawn.resting)
