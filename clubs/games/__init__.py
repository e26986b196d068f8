"""Each game's own forms and sheets. Nothing else in a club asks which game it is."""
