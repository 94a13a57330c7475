"""The reader of briefs and definitions, and the retrieval of fields, on texts it never saw."""

from collections.abc import Sequence

from neologize.lab.bench.run import OURS, Run
from neologize.lab.evaluation.data import DataFolder, corpus_file
from neologize.lab.evaluation.metrics import Measure


def _found(wanted: Sequence[str], found: Sequence[str]) -> list[int]:
    """For each span, whether one of the others shares a word with it."""
    words = {word for span in found for word in span.lower().split()}
    return [int(not words.isdisjoint(span.lower().split())) for span in wanted]


def _measure(data: DataFolder, seed: int) -> list[Measure]:
    from neologize.lab.evaluation import marked
    from neologize.languages.english.naming.index import shipped_index
    from neologize.languages.english.naming.territories import Search
    from neologize.meaning.encoder import BRIEF, DEFINITION, shipped_encoder
    from neologize.meaning.reader import FLAGS, ROLES, read_brief, read_definition

    encoder, index = shipped_encoder(), shipped_index()
    briefs = [(e, read_brief(e.text, encoder)) for e in marked.briefs() if e.is_held_out]
    defined = [(e, read_definition(e.text, encoder)) for e in marked.definitions() if e.is_held_out]
    measures = []
    for subset, kind, pairs in (("briefs", BRIEF, briefs), ("definitions", DEFINITION, defined)):
        for mark, role in ROLES[kind].items():
            spans = [(example.parts(mark), getattr(read, role)) for example, read in pairs]
            measures += [
                Measure(f"{role}: found", [n for s in spans for n in _found(*s)], subset),
                Measure(f"{role}: right", [n for s in spans for n in _found(*s[::-1])], subset),
            ]
    for flag in FLAGS:
        agrees = [int((flag in e.classes) == getattr(read, flag)) for e, read in briefs]
        caught = [int(getattr(read, flag)) for e, read in briefs if flag in e.classes]
        measures += [
            Measure(f"{flag}: agrees", agrees, "briefs"),
            Measure(f"{flag}: found", caught, "briefs"),
        ]
    unseen = [
        (names.split("|"), read_brief(text, encoder))
        for names, text in corpus_file("tests/fields-development.tsv")
    ]
    own = [([*e.answers], read) for e, read in briefs if e.answers and "feeling" not in e.classes]
    for subset, labelled in (("briefs", own), ("development briefs", unseen)):
        fields = [
            [entry.name in answers for entry, _ in Search(read, encoder, index).fields()]
            for answers, read in labelled
        ]
        measures += [
            Measure("its own field first", [int(hits[0]) for hits in fields], subset),
            Measure("its own field in three", [int(any(hits)) for hits in fields], subset),
        ]
    return [
        *measures,
        _glosses(),
        Measure(
            "category", [int(read.category() in e.classes) for e, read in defined], "definitions"
        ),
        Measure(
            "part of speech",
            [int(e.classes[0] in _of(read.pos)) for e, read in defined],
            "definitions",
        ),
    ]


def _glosses() -> Measure:
    from neologize.lab.evaluation import glossed
    from neologize.languages.hebrew.lexicon import shipped_lexicon
    from neologize.languages.hebrew.naming.doubts import likeliest
    from neologize.languages.hebrew.naming.index import senses_of

    hits = [
        int(right[[*doubt.options].index(taken)])
        for definition in glossed.definitions()
        if definition.is_held_out
        for doubt, right, taken in definition.doubts(senses_of(shipped_lexicon()), likeliest)
    ]
    return Measure("words glossed as marked", hits, "Hebrew definitions")


def _of(pos: str) -> list[str]:
    from neologize.meaning.reader import CATEGORIES

    return CATEGORIES[pos].split()


RUNS = [
    Run(
        "reader",
        OURS,
        _measure,
        method="A twelfth of the project's model-labelled briefs and definitions, which no model "
        "is fitted to. A marked span is found, and a span that was read is right, if the other "
        "side has one of its words in that role. The briefs' writers knew the lexicon's fields, so "
        "retrieval is easier here than on a client's brief. The development briefs' writer did "
        "not, and the weight of a brief's own words was chosen on them.",
    )
]
