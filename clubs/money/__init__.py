"""Subs and table money: what each member owes and has paid. Clubnight moves none of it."""
