"""The words of title blocks, in every language."""

from xlrate.readers.words.headers import Meaning, key_of, meaning_of, vocabulary

_OF_AN_EVENT = {Meaning.EVENT, Meaning.START, Meaning.END, Meaning.TIME_CONTROL, Meaning.POOL, Meaning.SITE}
_OF_AN_EVENT |= {Meaning.FEDERATION, Meaning.ARBITER, Meaning.PAIRING}

# Besides the headers' words. These would mean something else, or nothing, over a column.
_LABELS = vocabulary(
    {
        Meaning.START: """Dates, From, Played, Event date, Von, Termin, Beginn, Du, Fechas, Del,
            Дата проведения, Start datum""",
        Meaning.END: "To, Ende, Bis, Fin, Fim, Fine, Einde, Eind datum",
        Meaning.TIME_CONTROL: """Control de tiempo, Ritmo de juego, Tempo de reflexão, Tempo di riflessione,
            Cadenza, Speeltempo, Bedenktijd, Контроль времени, Zaman kontrolü, Düşünme süresi, Tempo gry""",
        Meaning.POOL: "Rating list",
        Meaning.SITE: "Town, City, Place, Lugar, Local, Luogo, Plaats, Место проведения, Город, Yer",
        Meaning.FEDERATION: "Federasyon",
        Meaning.ARBITER: """Hauptschiedsrichter, Arbitre principal, Arbitre en chef, Árbitro principal,
            Arbitro capo, Hoofdarbiter, Главный арбитр, Главный судья, Başhakem, Арбитр, Судья, Hakem""",
        Meaning.ROUND: """Rounds, Number of rounds, Runden, Rundenanzahl, Rondes, Nombre de rondes, Rondas,
            Número de rondas, Turni, Количество туров, Tur sayısı""",
        Meaning.PAIRING: """Tournament type, System, Turniermodus, Modus, Tipo de torneo, Type de tournoi,
            Тип турнира""",
        Meaning.RATED: """Rating calculation, Elorechnung, Cálculo de rating, Cálculo de Elo, Calcul Elo,
            Обсчет рейтинга""",
    }
)


def read_label(text: str) -> Meaning | None:
    """What a line such as "Date : 2026/03/07" gives."""
    meaning = Meaning.START if meaning_of(text) is Meaning.DATE else meaning_of(text)
    return _LABELS.get(key_of(text)) or (meaning if meaning in _OF_AN_EVENT else None)


def _words(text: str) -> frozenset[str]:
    return frozenset(map(key_of, text.split()))


# The names of lists and of the programs that print them.
CAPTION_WORDS = _words(
    """crosstable crosstables table standings ranking pairings results chart page file progress prizes
    kreuztabelle fortschrittstabelle tabelle endtabelle abschlusstabelle endstand zwischenstand rangliste
    startrangliste gesamtwertung paarungen ergebnisse paarungsliste auswertung teilnehmerliste spielerinfo
    grille classement appariements résultats cuadro clasificación emparejamientos resultados classificação
    emparceiramentos tabellone classifica abbinamenti kruistabel eindstand ranglijst uitslagen indeling
    таблица положение результаты пласман plasman swisssys swissperfect wintd"""
)
# A line made of these alone names the kind of list, not the event.
LIST_WORDS = CAPTION_WORDS | _words(
    """cross final rank starting start list of players registered after at round rounds rd and result board
    player info fide national rating variation sorted name title alphabetical by on wall the game games
    startrang stand nach der runde runden elo dwz am um sortiert fortschritt
    américaine après la ronde liste des du participants cruzado por después de ronda rondas inicial
    tabela cruzada após dopo il turno na итоговая итоговое после тура туров тур стартовая
    стартовый список участников пары инфо игрока в"""
)
CAPTION_FILLERS = _words("tournament from for full current latest overall normal individual swiss perfect")

# Ends of words, so that compounds such as "Vereinsmeisterschaft" fit.
COMPETITION_WORDS = tuple(
    _words(
        """cup trophy shield championship championships memorial tournament congress festival league ladder
        meisterschaft turnier pokal liga tournoi championnat coupe torneo torneio campeonato campionato copa
        toernooi kampioenschap competitie turnering mesterskap turniej turnaj turnir турнир кубок первенство
        чемпионат match"""
    )
)
OCCASION_WORDS = _words("open swiss classic classical masters rapid rapidplay allegro blitz lightning quad")

SECTION_WORDS = _words(
    """group section division pool class gruppe klasse staffel groupe poule grupo gruppo girone groep
    группа"""
)

DATE_WORDS = _words(
    """to bis au from von du monday tuesday wednesday thursday friday saturday sunday
    montag dienstag mittwoch donnerstag freitag samstag sonntag maandag dinsdag woensdag donderdag vrijdag
    zaterdag zondag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miércoles jueves viernes
    sábado domingo måndag tisdag onsdag torsdag fredag lördag söndag"""
)
DOUBLE_WORDS = _words("double doppelrundig doppelrunde doble duplo doppio dubbel")
CONTINUED_WORDS = _words("continued cont contd page to bis fortsetzung seite suite continuación vervolg")
HOME_AWAY_WORDS = (_words("white black"), _words("home away"), _words("weiß schwarz"), _words("wit zwart"))
INTERNATIONAL_WORDS = _words("international intnational internacional internazionale fide международный")
NATIONAL_WORDS = _words("national nacional nazionale dwz nwz национальный")
SUMMARY_WORDS = _words(
    """total totals average avg mean sum against conceded summe schnitt durchschnitt moyenne media gemiddelde
    gesamt totale totaal summa count итого средний"""
)
