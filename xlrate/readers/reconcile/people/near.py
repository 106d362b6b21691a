"""Finding names that are alike, without comparing every pair."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import permutations

from xlrate.model import Player
from xlrate.readers.words.names import Name, alike, name_key, parse_name

# So many names of one pattern are a numbering scheme or a common name, not slips of the pen.
_CROWD = 12
_MOST_WORDS = 6  # a longer text is a remark or a team, and its pairs of words are too many


class NameIndex:
    """Many names, among which those like a given one can be found at once."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._names = dict.fromkeys(names)

    @cached_property
    def _blocks(self) -> dict[str, list[Name]]:
        """A list in which everybody is found by ID or name is never searched."""
        blocks = defaultdict(list)
        for name in filter(_may_be_person, self._names):
            pairs = _pair_words(name)
            whole = (f"{word}={other}" for word, other in pairs)
            begun = (f"{word}>{other[:length]}" for word, other in pairs for length in (0, 1))
            for label in {*_respell(name), *whole, *begun}:
                blocks[label].append(name)
        return blocks

    def alike(self, name: Name, *, crowd: float = math.inf, longer: bool = True) -> list[Name]:
        """Without `longer`, not those of which this name is short."""
        pairs = _pair_words(name) if _may_be_person(name) else []
        labels = [*_respell(name), *(f"{a}={b[:length]}" for a, b in pairs for length in range(len(b) + 1))]
        labels += (f"{word}>{other[:1]}" for word, other in pairs if longer)
        found = {
            known
            for block in filter(None, map(self._blocks.get, labels))
            if len(block) <= crowd
            for known in block
        }
        return sorted(known for known in found if alike(name, known))


def alike_pairs(names: Iterable[Name]) -> list[tuple[Name, Name]]:
    """Every pair of different names that could be one person's, in a fixed order."""
    distinct = set(names)
    index = NameIndex(distinct)
    pairs = ((name, other) for name in distinct for other in index.alike(name, crowd=_CROWD, longer=False))
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0].key != pair[1].key})


def label_names(players: Iterable[Player]) -> dict[str, str]:
    """By spelling, a label that all its likely variants share. It finds copies, and joins no people."""
    ids = {player.name: player.id for player in players}
    holders: dict[str | None, str] = {}
    links = [(holders.setdefault(id, name_key(name)), name_key(name)) for name, id in ids.items() if id]
    known = {name_key(name) for name, id in ids.items() if id}
    alike_keys = ((a.key, b.key) for a, b in alike_pairs(map(parse_name, () if all(ids.values()) else ids)))
    links += (pair for pair in alike_keys if not known.issuperset(pair))
    stands_for: dict[str, str] = {}

    def root(key: str) -> str:
        while key in stands_for:
            key = stands_for[key]
        return key

    for low, high in (sorted(map(root, link)) for link in links):
        if low != high:
            stands_for[high] = low
    return {name: root(name_key(name)) for name in ids}


def _may_be_person(name: Name) -> bool:
    return not name.anonymous and len(name.words) <= _MOST_WORDS


def _respell(name: Name) -> Iterator[str]:
    """Its sound, its words run together, and itself with a letter dropped: like names share one of these."""
    yield from (name.sound, "".join(name.words))
    words = sorted(name.words)
    for at, word in enumerate(words):
        others = " ".join(words[:at] + words[at + 1 :])
        if len(word) > 2 and word.isalpha():
            yield from (f"{others}~{word[:cut]}{word[cut + 1 :]}" for cut in range(len(word) + 1))


def _pair_words(name: Name) -> list[tuple[str, str]]:
    """A name and its short form share a word, and another word of one begins one of the other."""
    pairs = permutations(name.words, 2) if len(name.words) > 1 else [(name.words[0], "")]
    return [(word, other) for word, other in pairs if len(word) > 1]
