"""Which way of pairing a text names."""

from functools import lru_cache

from xlrate.model import Pairing
from xlrate.readers.words.headers import key_of, vocabulary

# Parts of words, so that compounds such as "Einzel-Rundenturniere" fit. The first that fits is taken.
_PAIRINGS = vocabulary(
    {
        Pairing.TEAM: "team, mannschaft, équipe, equipo, equipa, команд",
        Pairing.SWISS: """swiss, schweiz, suiss, suiz, suíço, svizzero, zwitsers, швейцар, isviçre,
            dutch, dubov, burstein""",
        Pairing.ROUND_ROBIN: "robin, berger, all-play, rundenturnier, toutes rondes, liga, кругов",
        Pairing.KNOCKOUT: "knock",
        Pairing.MATCH: "match",
    }
)


@lru_cache(maxsize=256)
def pairing_named(text: str) -> Pairing | None:
    key = key_of(text.lower().replace("k.o", "knock"))
    return next((pairing for word, pairing in _PAIRINGS.items() if word in key), None)
