"""Tables with a player in each row: Swiss tables, grids and lists, and the titles above them."""

from dataclasses import replace

from xlrate.findings.kinds import Kind
from xlrate.model import Level

# The table as a whole

TABLE_NOT_READ = Kind("table-not-read", Level.ERROR, "{fault} It is left out.", "{advice}")
HEADER_DOES_NOT_FIT = Kind(
    "header-does-not-fit",
    Level.WARNING,
    "The table in {block} has no header. It was read with that of the table above, which may not fit it.",
    "Give it a header row. Or say where it is <choose-range B4:M40>, and what its columns hold "
    "<name-columns name=C,rating=E,rounds=G:O>.",
)
TEAMS_NOT_RATED = Kind(
    "teams-not-rated",
    Level.NOTE,
    "This table seems to have the results of teams, not of players, and is not rated.",
    "Use the board pairings. If its rows are people, say where their names are <name-columns name=B>.",
)
READING_AMBIGUOUS = Kind(
    "reading-ambiguous",
    Level.ERROR,
    "The table can be read in two ways that give different games. The more usual one is taken.",
    "Check the games in the result. Say which number stands for an opponent <name-columns number=A>.",
)
DOWNLOAD_CUT_OFF = Kind(
    "cut-off",
    Level.ERROR,
    "The download is cut off at {rows} rows, but opponents go up to number {highest}. "
    "{games} cannot be rated, so the figures of {players} are incomplete.",
    'On chess-results.com, click "Show complete list" under the table (or add &zeilen=99999 to the address), '
    "then export it again.",
)
LIST_CUT_OFF = replace(
    DOWNLOAD_CUT_OFF,
    level=Level.WARNING,
    wording="The list has exactly {rows} rows, where downloads are cut off. Players may be missing.",
)
OPPONENTS_WITHOUT_ROWS = Kind(
    "unknown-opponent",
    Level.ERROR,
    "The table has no row for these opponents: {numbers}. "
    "{games} cannot be rated, so the figures of {players} are incomplete.",
    "Use the table with all its rows.",
)
OPPONENT_WITHOUT_ROW = Kind(
    "unknown-opponent",
    Level.ERROR,
    '{name} has "{text}", but the table has no player {number}. The game is not rated.',
    "Correct the opponent's number, or add the missing row.",
)
ROW_WITHOUT_NAME = Kind(
    "row-without-name",
    Level.ERROR,
    "This row has results but no name. Games against it are taken as byes, and are not rated.",
    "Type the player's name.",
)
ROWS_MISALIGNED = Kind(
    "rows-misaligned",
    Level.WARNING,
    "In {rows}, starting here, cells are missing, and it is not clear which. "
    "Their ratings and figures are not used.",
    "Add the empty cells, so that each figure stands under its header.",
)
ROWS_REALIGNED = Kind(
    "rows-realigned",
    Level.NOTE,
    "In {rows}, starting here, cells are missing or extra. The rest were put back under their headers.",
)

# Results

SIGNS_ASSUMED = Kind(
    "signs-assumed",
    Level.WARNING,
    "The table has many results written as + and -, beside others. They are taken as {taken}.",
    "Write 1 and 0 for games that were played, and + and - only for forfeits.",
)
TOTALS_SPLIT = Kind(
    "totals-split",
    Level.WARNING,
    "Each cell is taken as the total of {games} games. The rating changes are exact, "
    "but single results are not known: a level score is shown as draws.",
    'Type each result, as in "1 ½".',
)
SCORING_ASSUMED = Kind(
    "scoring-assumed",
    Level.WARNING,
    "Each cell is taken as one game, with 2 for a win and 1 for a draw.",
    "If a cell is the total of two games, say so <name-columns totals=D:K>.",
)
SCORING = Kind(
    "scoring",
    Level.NOTE,
    "The cells score {win:g} for a win, {draw:g} for a draw and {loss:g} for a loss. "
    "They are rated as 1, ½ and 0.",
)
FORFEITS_NOT_SHOWN = Kind(
    "forfeits-not-shown",
    Level.WARNING,
    "These cells do not tell a forfeit from a game, so every one is rated as a game.",
    "If the table was copied from a web page, give the saved page itself, which marks forfeits.",
)
CODES_UNKNOWN = Kind(
    "unreadable-cell",
    Level.WARNING,
    "The table has codes that xlrate does not know, in {cells} starting here: {codes}. "
    "No opponent shows a game there, so they are taken as rounds without one.",
    "If one stands for a game, write its opponent and result.",
)
FOOTNOTE_FOLLOWED = Kind(
    "footnote-followed",
    Level.WARNING,
    'Cells marked {star} are taken as {taken}, because of the note "{note}"',
    "If that is wrong, write each result: 1, ½ or 0 for a game, and + or - for a forfeit.",
)
TWO_GAMES_ASSUMED = Kind(
    "two-games-assumed",
    Level.WARNING,
    '"{text}" is taken as a game for each digit, though most cells hold one result.',
    "If that is right, put a space between the results. For one game, write 1, ½ or 0.",
)
CROSSES_ASSUMED = Kind(
    "crosses-assumed",
    Level.WARNING,
    "An X off the diagonal, as here, is taken to mean that no game was played.",
    "If it means a draw, write ½.",
)
HOME_AWAY_ASSUMED = Kind(
    "home-away-assumed",
    Level.WARNING,
    "Each cell is taken as a game of its own, with the row's player as White, "
    "and not as the mirror of the opponent's cell.",
    "If each pair played twice, confirm it <name-columns home_away=D:K>. If only once, say so "
    "<name-columns opponents=D:K>.",
)
GRID_DIRECTION_ASSUMED = Kind(
    "grid-direction-assumed",
    Level.WARNING,
    "The totals stand under the columns, but each cell is taken as the score of its row's player.",
    "If a cell is the score of its column's player, every win is reversed: swap the grid's rows and columns.",
)
OPPONENTS_ASSUMED = Kind(
    "opponents-assumed",
    Level.WARNING,
    "The columns are taken as the players of another team, each of whom met the rows' players.",
    'If so, write their ratings in the headers, as in "Arno Ash (1900)". Or give them <add-list>.',
)
POINTS_DIFFER = Kind(
    "points-differ",
    Level.WARNING,
    "The table gives {name} {printed:g} points, but the results add up to {total:g}.",
    "The results are used, not the points. Check this row for a wrong or missing result.",
)
POINTS_NOT_CHECKED = Kind(
    "points-not-checked",
    Level.NOTE,
    "The points in {rows}, starting here, are {fault}. The results there are not checked against them.",
)

# Ratings

RATING_COLUMN_ASSUMED = Kind(
    "rating-column-assumed",
    Level.WARNING,
    "{cause} Ratings are taken from column {letters}{label}.",
    "Confirm it, or name another column, <name-columns rating={letters}>.",
)
RATING_MAY_BE_NATIONAL = Kind(
    "rating-may-be-national",
    Level.WARNING,
    "{cause}",
    "Give the event's player list beside this file, or FIDE's list <add-list>.",
)
TWO_RATINGS = Kind(
    "two-ratings",
    Level.WARNING,
    "{name} has the rating {beside_name:g} beside the name, but {used:g} here, which is used.",
    "Use the ratings beside the names <name-columns rating=none>.",
)
UNREADABLE_RATING = Kind(
    "unreadable-rating",
    Level.ERROR,
    'The rating of {name} is "{text}", which is not a number. It is not used.',
    "Correct it in the file, or give the rating <add-list>.",
)

# Titles

SECTION_ASSUMED = Kind(
    "section-assumed",
    Level.NOTE,
    "This table is taken as a section of {event}, "
    "with that event's date and time control where it states none.",
    "If it is another event, type its date under its title, or move it to a sheet of its own.",
)
DATE_AMBIGUOUS = Kind(
    "date-ambiguous",
    Level.NOTE,
    "The date {date} can be read two ways.",
    "Give the first day of play <give-date YYYY-MM-DD>.",
)
