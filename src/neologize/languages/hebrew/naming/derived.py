"""New words from the best roots, in the patterns that suit the meaning's category."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from neologize.core.candidate import Candidate
from neologize.core.coinage import Segment
from neologize.languages.english import wordnet
from neologize.languages.hebrew import dictionary, models
from neologize.languages.hebrew.forms import Form, forms
from neologize.languages.hebrew.letters import GUTTURALS, NOT_FINAL, SHIN, parse, unvocalised
from neologize.languages.hebrew.lexeme import lexemes
from neologize.languages.hebrew.lexicon import IRREGULAR, Entry
from neologize.languages.hebrew.likelihood import likeness
from neologize.languages.hebrew.naming.categories import categories
from neologize.languages.hebrew.naming.clues import CHOSEN, KEY_WORD, METAPHOR, RELATED, Clue
from neologize.languages.hebrew.naming.drafts import Draft, Material
from neologize.languages.hebrew.naming.forming import derived_term, joined
from neologize.languages.hebrew.naming.meaning import Meaning, is_generic
from neologize.languages.hebrew.naming.root_choice import RootChoice
from neologize.languages.hebrew.naming.structures import NON, NOT
from neologize.languages.hebrew.novelty import clash
from neologize.languages.hebrew.patterns import find_patterns
from neologize.languages.hebrew.roots import root_class, write_root
from neologize.languages.hebrew.spelling import plain
from neologize.languages.root_pattern import AFFIX, Derivation, Pattern, Root

_ROOTS, _ROOTS_OF_DEFINITION, _PATTERNS = 14, 8, 7
_LIKELY, _FIT = 0.3, 0.4
"""A definition's root needs such a share, or to come from one of its words with such a fit."""
_EXTENSIBLE = 0.25
"""The cosine with the meaning from which an existing word could be extended to it."""
_RARE_IDF = 8.0
_EXTENDED_ROOTS = 4
_NEXT_PATTERN = 0.75
"""What each place down a category's list leaves of a pattern's fit."""
_DIMINUTIVES = ("katlon", "katlit")
_REFLEXIVE = {"a": ("mitkattel",), "v": ("hitpa'el",)}
_STEMS = {
    name: stem
    for stem, names in {
        "pa'al": "pa'al ktila kootel kotelet katul katil",
        "pi'el": "pi'el kittul mekattel mekuttal mekuttalut kittuli",
        "hif'il": "hif'il haktala hektel maktil muktal",
        "hitpa'el": "hitpa'el hitkattlut mitkattel",
    }.items()
    for name in names.split()
}
"""The patterns that belong to one stem of the verb."""
_AGAIN = ("again", "back", "anew", "restore", "repeat")


class Source(NamedTuple):
    root: Root
    choice: RootChoice
    how: str = ""
    """How it was drawn from the chosen root, if it is not that root."""


def derived_words(material: Material) -> Iterator[Draft]:
    weights, fits = models.morphology().forms, _pattern_fits(material.meaning)
    formed = [
        (source, form)
        for source in _sources(material)
        for pattern in fits
        if not source.how or pattern.latin in ("pi'el", "hitpa'el")
        for form in forms(source.root, pattern, material.lexicon, weights)[:1]
        if not _buries_root(form.derivation)
    ]
    of_roots = {
        s.choice.root: of_root(s.choice, material) for s in dict.fromkeys(s for s, _ in formed)
    }
    for (source, form), look in zip(formed, likeness([f.word for _, f in formed]), strict=True):
        own = of_roots[source.choice.root] | _of_form(form, source, material)
        own |= {"pattern's fit": math.log(fits[form.derivation.pattern]), "likeness": look - 1}
        yield from _drafts(source, form, own, material)


def telling_roots(material: Material) -> list[RootChoice]:
    """A pattern already says "device" or "place", so the root must say something else."""
    roots = material.roots
    telling = [r for r in roots if not is_generic(r.clue.word) or r.clue.relation == CHOSEN]
    if not material.meaning.is_defined:
        return (telling or list(roots))[:_ROOTS]
    sure = [r for r in telling if r.share > _LIKELY or (_is_direct(r.clue) and r.clue.fit > _FIT)]
    return (sure or telling or list(roots))[:_ROOTS_OF_DEFINITION]


def _is_direct(clue: Clue) -> bool:
    return clue.relation in (CHOSEN, KEY_WORD, RELATED, METAPHOR)


def of_root(choice: RootChoice, material: Material) -> dict[str, float]:
    clue, senses = choice.clue, material.senses
    entry, word = clue.entry, clue.word
    letters = unvocalised(entry.hebrew).translate(NOT_FINAL)
    is_hidden = any(radical[0] not in letters for radical in choice.root if radical not in "והי")
    verbs = senses.of_entries([other for other in senses.family(entry) if other.pos == "v"])
    own = senses.of_entries([entry])
    kinship = float((verbs @ own.T).max().round(2)) if len(verbs) and len(own) else 1.0
    is_direct = _is_direct(clue)
    return {
        "root's standing": material.standing(choice.root) / 3,
        "loose clue": not is_direct and material.meaning.is_defined,
        "metaphor": clue.relation == METAPHOR,
        "fit": math.log(max(clue.fit, 0.1)) * is_direct,
        "idea": word.idea,
        "salience": word.salience,
        "vague": word.is_vague,
        "the nearest word": word.salience > 0.95,
        "genus left out": material.meaning.has_own_kind and word.kind < 0.5,
        "root's nearness": 3 * senses.family_cosine(entry, material.meaning.vector),
        "common word": max(0, _RARE_IDF - wordnet.idf(word.lemma)) / 3,
        f"from {entry.pos}, for {material.group}": 1,
        "object": word.object,
        "kind": word.kind,
        "part of the term": word.of_term,
        "own act": word.own_act and material.meaning.category.agentive,
        "from a verb": entry.pos == "v",
        "root is hidden in its word": is_hidden or entry.pattern == IRREGULAR,
        "root's verbs mean something else": 1 - kinship,
        "root's words mean something else": 1 - senses.family_cosine(entry, own[0])
        if len(own)
        else 0,
        "negation lost": material.is_negative and not word.is_negated,
    }


def of_novelty(word: str, pos: str, material: Material) -> dict[str, float]:
    """A string that people write is most likely a word already, though the lexicon lacks it."""
    known = clash(word, material.lexicon, pos)
    if known and known.code == "exists":
        own = material.senses.of_entries(material.lexicon.pointed(word))
        nearness = float((own @ material.meaning.vector).max(initial=0).round(2))
        return {"exists": 1, f"exists, for {pos}": 1, "exists, and is near": nearness}
    spelling = plain(word, pos == "v")
    written = 0 if material.lexicon.hides_spelling(spelling) else dictionary.zipf(spelling)
    return {known.code if known else "new": 1, "written": written / 3}


def _pattern_fits(meaning: Meaning) -> dict[Pattern, float]:
    fits: dict[Pattern, float] = {}
    for name, share in ({"able": 1.0} if meaning.is_ability else meaning.categories).items():
        for place, pattern in enumerate(categories()[name].patterns if share else ()):
            fits[pattern] = fits.get(pattern, 0) + share * _NEXT_PATTERN**place
    for name in _DIMINUTIVES if meaning.is_small and meaning.category.name != "person" else ():
        fits[find_patterns(name)[0]] = max(fits.values())
    for name in _REFLEXIVE.get(meaning.pos, ()) if meaning.says("itself", "oneself") else ():
        fits[find_patterns(name)[0]] = max(fits.values())
    usual = meaning.category.patterns
    # A verb must keep its transitivity, however unsure the reader is of the rest.
    kept = [p for p in fits if meaning.pos != "v" or p in usual]
    best = sorted(kept, key=lambda pattern: -fits[pattern])[:_PATTERNS]
    return {pattern: fits[pattern] / fits[best[0]] for pattern in best}


def _sources(material: Material) -> Iterator[Source]:
    """A verb whose stems are taken can grow a fourth radical, as תִּחְקֵר and שִׁחְזֵר did."""
    meaning, roots = material.meaning, telling_roots(material)
    yield from (Source(choice.root, choice) for choice in roots)
    for choice in roots[:_EXTENDED_ROOTS] if meaning.pos == "v" else ():
        root = choice.root
        if root_class(root) != "sound":
            continue
        if root[0] not in "תטד" and meaning.category.name in ("transitive", "causative"):
            yield Source(("ת", *root), choice, "with ת before it, as in תִּחְקֵר")
        if meaning.says(*_AGAIN) and root[0][0] not in "שסזצ":
            yield Source((SHIN, *root), choice, "with שׁ before it for again, as in שִׁחְזֵר")
        if root[2] not in GUTTURALS:
            yield Source((*root, root[2]), choice, "with its last letter doubled, as in אִשְׁרֵר")
        if whole := _consonants(choice.clue.entry, root):
            yield Source(whole, choice, f"with a letter of {choice.clue.entry.hebrew}, as in מִסְגֵּר")


def _consonants(entry: Entry, root: Root) -> Root:
    """The root with the מ or the ן that its noun adds."""
    letters = tuple(letter.consonant for letter in parse(entry.hebrew)) if entry.pos == "n" else ()
    return next((own for own in (("מ", *root), (*root, "נ")) if letters[:4] == own), ())


def _drafts(
    source: Source, form: Form, own: dict[str, float], material: Material
) -> Iterator[Draft]:
    """A word for what the definition denies must say "not", or is no term for it."""
    clue, pattern = source.choice.clue, form.derivation.pattern
    build = partial(_built, source, form.derivation, material)
    themes = (
        ("root", write_root(source.choice.root)),
        ("pattern", pattern.name),
        ("idea", clue.word.lemma),
    )
    novelty = of_novelty(form.word, pattern.part_of_speech, material)
    word, process = form.word, "metaphor" if "exists" in novelty else "root-pattern"
    is_adjective, is_asked = material.meaning.pos == "a", clue.relation == CHOSEN
    is_lost = is_adjective and material.is_negative and not clue.word.is_negated
    is_far = novelty.get("exists, and is near", 1) < _EXTENSIBLE and material.meaning.is_defined
    if not is_asked and (is_far or is_lost or clue.word.is_opposed):
        return
    if clue.word.is_negated and not is_asked:
        is_quality = pattern.latin == "ktilut" and not material.meaning.has_own_kind
        is_able = pattern.latin == "katil"
        if not (is_quality or (is_adjective and is_able == material.meaning.is_ability)):
            return
        marker = NOT if is_adjective else NON
        word, process = joined([marker, word]), "compound"
        build, novelty = (
            partial(_denied, marker, build),
            {"denied": 1, f"denied {pattern.latin}": 1},
        )
    features = {f"word: {name}": float(value) for name, value in (own | novelty).items() if value}
    yield Draft(word, process, (clue,), features, (*themes, ("process", process)), build)


def _built(source: Source, form: Derivation, material: Material) -> Candidate:
    clue, pattern = source.choice.clue, form.pattern
    path = [clue.path, *[f"the root {write_root(source.root)}, {source.how}"] * bool(source.how)]
    path.append(f"pattern {pattern.name}: for the category {material.meaning.category.name}")
    reason = f"{_origin(clue)}, in the pattern for {pattern.meaning.partition(';')[0]}."
    return derived_term(form, path, reason, material.lexicon)


def _origin(clue: Clue) -> str:
    entry = clue.entry
    if entry.hebrew == entry.root:
        return f"The root {entry.root}" + f" ({entry.english})" * (entry.english != entry.root)
    return f"The root of {entry.hebrew} ({clue.english})"


def _denied(marker: str, build: "partial[Candidate]") -> Candidate:
    made = build()
    lead = joined([marker, ""])
    return replace(
        made,
        segments=(Segment(lead), *made.segments),
        process="compound",
        kind="negation",
        exists=None,
        notes=(),
        derivation=(*made.derivation, f"negation: {lead}{made.word}"),
        rationale=f"{made.rationale.removesuffix('.')}, negated.",
    )


def _of_form(form: Form, source: Source, material: Material) -> dict[str, float]:
    """A reader must see the root in a new word, and be able to say it."""
    made, entry = form.derivation, source.choice.clue.entry
    radicals = sum(letter.role != AFFIX for letter in made.letters)
    verb = lexemes([entry])[0].verb if entry.pos == "v" else None
    stem = _STEMS.get(made.pattern.latin)
    return {
        "any": 1,
        f"for {material.group}": 1,
        f"pattern {made.pattern.latin}": 1,
        f"{root_class(source.choice.root)} root": 1,
        "longer root": bool(source.how),
        f"longer root, {source.how[:8]}": bool(source.how),
        "doubtful form": math.log(form.chance),
        "radicals lost": max(0, len(made.root) - radicals),
        "radical repeated": radicals > len(made.root) or "polel" in made.choices,
        "cramped": len(made.root) > 3 and not any(slot.strong for slot in made.pattern.letters),
        "stutters": any(
            one.consonant == other.consonant and AFFIX in (one.role, other.role)
            for one, other in pairwise(made.letters)
        ),
        "stem's own pattern": bool(stem and verb and verb.binyan == stem),
        "another stem's pattern": bool(stem and verb and verb.binyan != stem),
    }


def _buries_root(form: Derivation) -> bool:
    """Nobody finds רֵיחַ in תְּרֹחַת or מְרוֹחֵחַ, nor חָלָה in חֲלַיְלֹיֶת: a weak root is soon lost."""
    radicals = sum(letter.role != AFFIX for letter in form.letters)
    if radicals > 4 and root_class(form.root) in ("hollow", "doubled", "final-weak"):
        return True
    if len(form.root) != 3 or form.root[1] not in "וי":
        return False
    enclosed = radicals < 3 and form.letters[0].role == form.letters[-1].role == AFFIX
    return enclosed or ("polel" in form.choices and form.root[2] in GUTTURALS)
