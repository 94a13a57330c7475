"""From a request to every name that its brief allows, before any is judged."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from neologize.errors import InputError
from neologize.languages.english.naming import own_words, puns, words_joined, words_reused
from neologize.languages.english.naming.bans import Bans
from neologize.languages.english.naming.drafts import Draft, Pool, Source
from neologize.languages.english.naming.index import shipped_index
from neologize.languages.english.naming.likenesses import spelt_out
from neologize.languages.english.naming.tables import content_words
from neologize.languages.english.naming.territories import Search, Territory
from neologize.languages.english.naming.wishes import form_wished, tongues_wished
from neologize.languages.english.reading import plain_words
from neologize.languages.english.wordnet import Sense
from neologize.meaning.encoder import Encoder, shipped_encoder
from neologize.meaning.reader import Brief, read_brief
from neologize.naming.form import Form
from neologize.naming.namer import Request

MAKERS: dict[str, Callable[[Pool], Iterable[Draft]]] = {
    "metaphor": words_reused.metaphors,
    "phrase": words_reused.phrases,
    "borrowing": words_reused.borrowings,
    "compound": words_joined.compounds,
    "blend": puns.blends,
    "invented": words_joined.inventions,
    "affixation": words_joined.affixed,
    "clipping": words_joined.clippings,
    "reduplication": words_joined.reduplicatives,
    "respelling": words_joined.respellings,
}
_JOKES = ("blend", "reduplication", "respelling", "affixation", "clipping")
# With fewer names than this, a brief's limits are so tight that further territories are searched.
_ENOUGH = 40
# From this many, small words alone can say something: "do more with less".
_SHORTEST_SAYING = 4
_BARE_PHRASE = 3
# The fit of its nearest field. Of the 33 training slogans so short, one reaches it.
_NAMES_A_FIELD = 0.5


@dataclass(frozen=True)
class Drafting:
    search: Search
    territories: list[Territory]
    bans: Bans
    form: Form
    drafts: list[Draft]
    senses: dict[str, Sense]


def draft_names(request: Request) -> Drafting:
    _refuse_nonsense(request)
    encoder = shipped_encoder()
    brief = _with_subject(read_brief(spelt_out(request.text), encoder), encoder)
    brief = replace(brief, tone=tuple(dict.fromkeys((*request.tone, *brief.tone))))
    senses = own_words.chosen_senses(request.sense, request.text)
    glosses = [sense.definition for sense in senses.values()]
    search = Search(brief, encoder, shipped_index(), request.keywords, glosses)
    bans = Bans.of(search, request.avoid)
    found = [
        *search.territories(),
        *own_words.own_territories(request.keywords or brief.subject, senses),
    ]
    if brief.grave or _wants_no_jokes(found):
        bans.styles.add("playful")
    form = request.form.over(form_wished(brief.wishes))
    if "playful" in bans.styles and not (request.form.processes or brief.feeling):
        form = replace(form, not_processes=(*form.not_processes, *_JOKES))
    wished = (*form.contains, *filter(own_words.is_whole_word, (*form.starts, *form.ends)))
    included = own_words.included_territories([*request.include, *wished])
    named = {territory.name for territory in found}
    for widen in (search.kindred, search.further):
        outlying = [territory for territory in widen() if territory.name not in named]
        territories = [*included, *_allowed([*found, *outlying], bans, search)]
        drafts = list(_drafts(territories, brief, bans, form))
        if len(drafts) >= _ENOUGH:
            break
    return Drafting(search, territories, bans, form, drafts, senses)


def _with_subject(brief: Brief, encoder: Encoder) -> Brief:
    """The reader can miss the noun of a bare phrase ("fresh bread"), or take it for a slogan."""
    is_bare = len(brief.text.split()) <= _BARE_PHRASE and not (brief.banned or brief.wishes)
    if is_bare and (brief.vague or not brief.subject):
        whole = replace(brief, subject=brief.subject or (brief.text,), gist=brief.text, vague=False)
        ((_, fit), *_) = Search(whole, encoder, shipped_index()).fields()
        if brief.subject or not brief.vague or fit >= _NAMES_A_FIELD:
            return whole
    return brief if brief.subject or brief.vague else replace(brief, subject=(brief.text,))


def _refuse_nonsense(request: Request) -> None:
    text = " ".join([request.text, *request.keywords, *request.include])
    words, unknown = plain_words(text), own_words.unknown_words(text)
    content = set(content_words(text))
    if not words:
        raise InputError("text has no English word: say what is being named")
    if not content and len(words) < _SHORTEST_SAYING:
        raise InputError("text has only small words: say in plain English what is being named")
    if content and not request.include and content <= set(unknown):
        listed = ", ".join(repr(word[:30]) for word in unknown[:5])
        raise InputError(f"no word of the text is known ({listed}): check the spelling")


def _wants_no_jokes(territories: Sequence[Territory]) -> bool:
    """Whether the subject is grave, or the tone is serious and not playful too."""
    styles = {t.entry.style for t in territories if t.entry}
    is_grave = any(t.entry and t.entry.is_grave for t in territories[:1])
    return is_grave or ("serious" in styles and "playful" not in styles)


def _allowed(territories: Sequence[Territory], bans: Bans, search: Search) -> list[Territory]:
    """Without what is banned."""
    territories = [territory for territory in territories if territory.name not in bans.entries]
    allowed = set(bans.allowed([item for t in territories for item in t.items], search))
    kept = (
        replace(t, items=tuple(item for item in t.items if item in allowed)) for t in territories
    )
    return [territory for territory in kept if territory.items]


def _drafts(
    territories: Sequence[Territory], brief: Brief, bans: Bans, form: Form
) -> Iterator[Draft]:
    sources = [Source(item, territory) for territory in territories for item in territory.items]
    endings = [end for end in form.ends if len(end) > 1 and not own_words.is_whole_word(end)]
    pool = Pool(sources, brief.feeling, endings)
    tongues, seen = tongues_wished(brief.wishes), set()
    for process, make in MAKERS.items():
        for draft in make(pool) if form.allows_process(process) else ():
            origin = draft.sources[0].item.gloss.partition(":")[0].lower()
            if tongues and process in ("borrowing", "invented") and origin not in tongues:
                continue
            text = draft.text
            words = text.replace("'", "").split()
            plain = "".join(words)
            if text not in seen and form.allows_spelling(plain, text):
                seen.add(text)
                if not bans.spells(plain, words):
                    yield draft
