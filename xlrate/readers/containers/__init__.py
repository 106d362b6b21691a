"""Archives, limits, text, and each kind of file as a grid.

xlsx and ods have readers of their own here, as PGN has in `formats`, because the libraries lose data in
silence. calamine gives a formula without a stored result as an empty cell, which would make a rated
player unrated. python-chess trusts blank lines, and miscounts the games in 5 of 29 real files.
"""
