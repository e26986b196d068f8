from games.bots.bot import Sight


def sight_of(match, seat, **extras):
    return Sight(seat, match.public_view(), match.seat_view(seat), **extras)
