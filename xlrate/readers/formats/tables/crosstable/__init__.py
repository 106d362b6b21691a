"""Tables with a player in each row: crosstables, start lists and standings."""
