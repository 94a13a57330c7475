"""Studies, as their owner sees them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse
from pydantic import Field

from neologize.store import studies as store
from neologize.store.studies import Item, Settings, Study
from neologize.studies import sources
from neologize.studies.creation import DEFAULTS, create_study, parse_thresholds
from neologize.studies.export import study_sheet
from neologize.studies.report import POLICY, report
from neologize.web.context import LARGEST_NUMBER, Bench, Body, Format, Number, Workbench, download

router = APIRouter(prefix="/studies", tags=["studies"])

Id = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]


class NewItem(Body):
    prompt: str
    word: str
    origin: str = "given"


class NewStudy(Body):
    """Its items are those of `project`, `ideas` and `items` together."""

    name: str
    design: Literal["pairwise", "ranking", "likert", "inspiration"]
    project: Annotated[Id | None, Field(description="A project, for its shortlist.")] = None
    prompt: Annotated[
        str | None,
        Field(description='What the shortlist is for: its brief, or "" for each word\'s round.'),
    ] = None
    ideas: Annotated[Id | None, Field(description="An inspiration study, for its ideas.")] = None
    items: tuple[NewItem, ...] = ()
    thresholds: tuple[int, int, int] = DEFAULTS.thresholds
    prompts: Id | None = None
    pairs: int = DEFAULTS.pairs
    seconds: tuple[int, int] = DEFAULTS.seconds
    seed: Annotated[int, Field(ge=0, le=LARGEST_NUMBER)] = 0


class StudyFields(Body):
    open: bool


@dataclass(frozen=True)
class LinkedStudy(Study):
    link: str
    """What to send to raters."""


@router.get("")
def list_studies(bench: Bench) -> list[LinkedStudy]:
    return [_linked(bench, study) for study in store.list_studies(bench.db)]


@router.post("", status_code=201)
def add_study(new: NewStudy, bench: Bench) -> LinkedStudy:
    items = [Item(item.prompt, item.word, (item.origin,)) for item in new.items]
    if new.project:
        items += sources.from_shortlist(bench.db, new.project, new.prompt)
    if new.ideas:
        items += sources.from_ideas(bench.db, new.ideas)
    settings = Settings(new.thresholds, new.prompts, new.pairs, new.seconds, new.seed)
    return _linked(bench, create_study(bench.db, new.name, new.design, items, settings, new.ideas))


@router.get("/{study}")
def get_study(study: Number, bench: Bench) -> LinkedStudy:
    return _linked(bench, store.get_study(bench.db, study))


@router.patch("/{study}")
def open_or_close(study: Number, fields: StudyFields, bench: Bench) -> LinkedStudy:
    return _linked(bench, store.set_open(bench.db, study, fields.open))


@router.get("/{study}/report", response_class=HTMLResponse)
async def get_report(
    study: Number,
    bench: Bench,
    thresholds: Annotated[str | None, Query(examples=["4,3,3"])] = None,
) -> Response:
    chosen = parse_thresholds(thresholds) if thresholds else None
    page = await bench.slowly(lambda: report(bench.db, study, chosen))
    policy = f"{POLICY}; frame-ancestors 'none'"
    return HTMLResponse(page, headers={"content-security-policy": policy})


@router.get("/{study}/answers.{format}", response_class=Response)
def export_answers(study: Number, format: Format, bench: Bench) -> Response:
    return download(study_sheet(bench.db, study), f"study-{study}", format)


def _linked(bench: Workbench, study: Study) -> LinkedStudy:
    return LinkedStudy(**vars(study), link=f"{bench.access.address}/join/{study.invitation}")
