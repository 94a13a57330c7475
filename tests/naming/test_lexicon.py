"""The lexicon of ideas keeps its format, and its index is up to date."""

import re
from collections import Counter

from neologize.core.strings import hashes_of
from neologize.languages.english.naming import index, lexicon
from neologize.languages.offence.screen import screen

ENTRIES = lexicon.entries()
LINES = {"about", "cues", "mood", "style", "stems", *lexicon.GLOSSED, *lexicon.HALVES}


def test_each_entry_has_its_own_name_and_only_known_lines():
    assert [name for name, n in Counter(entry.name for entry in ENTRIES).items() if n > 1] == []
    for entry in ENTRIES:
        assert list(entry.lines)[:2] == ["about", "cues"], entry.name
        assert set(entry.lines) <= LINES, entry.name
        assert (entry.style in lexicon.STYLES) == (entry.section == lexicon.TONE), entry.name


def test_each_item_is_plain_words_with_its_gloss():
    for entry in ENTRIES:
        for item in entry.items(*lexicon.GLOSSED, "stems", *lexicon.HALVES):
            assert re.fullmatch(r"[a-z]+([' ][a-z]+)*", item.word), (entry.name, item)
            assert bool(item.gloss) == (item.line not in lexicon.HALVES), (entry.name, item)
            assert bool(item.evokes) == (item.line in lexicon.GLOSSED), (entry.name, item)
            assert item.line not in ("foreign", "stems") or ": " in item.gloss, (entry.name, item)


def test_no_half_is_offensive():
    halves = {item.word for entry in ENTRIES for item in entry.items(*lexicon.HALVES)}
    assert [word for word in halves if any(n.code == "offensive" for n in screen(word))] == []


def test_the_index_has_a_vector_for_every_entry_and_item():
    shipped = index.shipped_index()
    items = [item.text for entry in ENTRIES for item in entry.items(*lexicon.GLOSSED)]
    assert set(hashes_of([entry.heading for entry in ENTRIES])) == set(shipped.of_entries.hashes)
    assert set(hashes_of(items)) == set(shipped.of_items.hashes)
