"""Standings for drives, Swiss, knockouts, ladders and friendlies, built on `loser` and `loo`."""
