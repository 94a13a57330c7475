"""The contract's JSON shapes, as /openapi.json describes them. `Results.to_dict` makes them."""

from pydantic import BaseModel, ConfigDict


class Shape(BaseModel):
    model_config = ConfigDict(extra="allow")


class Segment(Shape):
    text: str
    sources: list[int]


class Note(Shape):
    code: str
    message: str


class Coinage(Shape):
    word: str
    score: float
    process: str
    sources: list[str]
    segments: list[Segment]
    pronunciation: str
    exists: bool
    notes: list[Note]
    kind: str
    derivation: list[str]
    parts: dict[str, float]
    variants: list[str]
    root: str | None = None
    pattern: str | None = None
    plain: str = ""
    transliteration: str = ""


class Concept(Shape):
    word: str
    sense: str
    definition: str
    related: list[str]


class Results(Shape):
    input: list[str]
    withheld: int
    results: list[Coinage]
    existing: list[Coinage] = []
    concepts: list[Concept] = []
    notes: list[Note] = []


class Refusal(Shape):
    error: str
    input: list[str] = []
