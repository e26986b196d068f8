"""The kinds of competition. Each joins a game, a kind of entrant, a draw and a ranking."""
