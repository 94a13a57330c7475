"""Names in which two forms stand side by side: whole words, clipped words and classical forms."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from neologize.languages.english.sounds import pronounce
from neologize.naming.english.candidates import FIRST, SECOND, Candidate, joined
from neologize.naming.english.ingredients import STOCK, Ingredient
from neologize.naming.english.tables import rows

Pair = tuple[Ingredient, Ingredient]

_LONGEST = 13
_VOWELS = "aeiouy"
_GLIDING = ("EY", "AY", "OY", "IY", "UW", "AW", "AO")


class Form(NamedTuple):
    """A part of a word, or a Latin or Greek form, that stands for the word."""

    text: str
    origin: str
    clarity: float
    opens: bool


def compounds(pairs: Sequence[Pair]) -> Iterator[Candidate]:
    """Two words that rhyme, or differ only in their vowel, make a reduplicative."""
    for first, second in pairs:
        if first.opens and second.closes and len(first.word + second.word) <= _LONGEST:
            pieces = [(first.word, FIRST), (second.word, SECOND)]
            process, kind, step = "compound", "", f"join {first.word} and {second.word}"
            if kind := _echo(first, second) if STOCK not in (first.idea, second.idea) else "":
                process, step = "reduplication", f"echo {first.word} with {second.word}"
            said = joined(first.phonemes, second.phonemes)
            yield Candidate.of(process, kind or "closed", (first, second), pieces, said, step)


def shortened(pairs: Sequence[Pair]) -> Iterator[Candidate]:
    """One word whole, beside a form that stands for the other: chocobox, pupcation, velobrew."""
    for first, second in pairs:
        openers = [form for form in _forms_of(first) if form.opens]
        closers = [form for form in _forms_of(second) if not form.opens]
        for form in openers if second.closes and len(second.nuclei) < 3 else ():
            yield _with_forms(first, second, form, None)
        for form in closers:
            hiatus = form.text[0] in _VOWELS and first.phonemes[-1][:2] in _GLIDING
            if first.opens and len(first.nuclei) < 3 and not hiatus:
                yield _with_forms(first, second, None, form)
            for opener in openers:
                yield _with_forms(first, second, opener, form)


def classical_forms(source: Ingredient) -> list[Form]:
    return [f for f in _forms_of(source) if f.opens and f.origin != "splinter"]


def _forms_of(source: Ingredient) -> list[Form]:
    forms = _forms().get(source.word, [])
    means_it = source.literal and source.opens
    return forms and [form for form in forms if means_it or form.origin == "splinter"]


def _with_forms(
    first: Ingredient, second: Ingredient, opener: Form | None, closer: Form | None
) -> Candidate:
    head, tail = opener.text if opener else first.word, closer.text if closer else second.word
    before = _said(first, opener)
    after = _said(second, closer)
    if closer and tail[0] in _VOWELS:
        # One vowel is enough to link them: snooz-ology, yoga-thon.
        if head[-1] == "e" and not opener and not first.sounds[-1]:
            head = head[:-1]
        elif head[-1] in _VOWELS:
            tail, after = tail[1:], after[1:]
    used = [(source, form) for source, form in ((first, opener), (second, closer)) if form]
    if any(form.origin != "splinter" for _, form in used):
        process, kind = "compound", "neoclassical"
    else:
        process, kind = ("blend", "splinter") if closer else ("clipping", "compound")
    step = f"join {_described(first, opener)} and {_described(second, closer)}"
    clarity = min(form.clarity for _, form in used) * (0.85 if len(used) == 2 else 1)
    pieces = [(head, FIRST), (tail, SECOND)]
    said = joined(before, after)
    made = Candidate.of(process, kind, (first, second), pieces, said, step, clarity)
    return made._replace(forms=(_named(first, opener), _named(second, closer)))


def _named(source: Ingredient, form: Form | None) -> str:
    return form.text if form and form.origin != "splinter" else source.word


def _said(source: Ingredient, form: Form | None) -> tuple[str, ...]:
    if form is None:
        return source.phonemes
    if form.opens and source.word.startswith(form.text) and form.text[-1] not in _VOWELS:
        return source.phonemes[: source.offsets[len(form.text)]]
    if not form.opens and source.word.endswith(form.text):
        return source.phonemes[source.offsets[-len(form.text) - 1] :]
    return pronounce(form.text)[0].phonemes


def _described(source: Ingredient, form: Form | None) -> str:
    if form is None:
        return source.word
    marked = f"{form.text}-" if form.opens else f"-{form.text}"
    if form.origin == "splinter":
        return f"{marked} of {source.word}"
    return f"{marked} ({form.origin}, for {source.word})"


def _echo(first: Ingredient, second: Ingredient) -> str:
    if len(first.nuclei) != len(second.nuclei) or first.codes == second.codes:
        return ""
    if first.rime == second.rime and first.codes == first.onset + first.rime:
        return "rhyme"
    same_frame = first.onset == second.onset and first.rime[1:] == second.rime[1:]
    return "vowel" if same_frame and first.rime[0] in "Ii" and len(first.rime) > 1 else ""


@cache
def _forms() -> dict[str, list[Form]]:
    forms: dict[str, list[Form]] = {}
    for section, line in rows("forms"):
        origin, clarity = section.split()
        for entry in line.split():
            marked, _, words = entry.partition("=")
            form = Form(marked.strip("-"), origin, float(clarity), marked[-1] == "-")
            for word in words.split(","):
                forms.setdefault(word, []).append(form)
    return forms
