"""What the routes share."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path as FilePath
from typing import Annotated, Literal, TypeVar

import anyio
from fastapi import Depends, Path, Request, Response
from pydantic import BaseModel, ConfigDict

from neologize.store.database import Database
from neologize.studies.export import Sheet
from neologize.web.access import Access

T = TypeVar("T")
LARGEST_NUMBER = 2**31
_MEDIA = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class Workbench:
    db: Database
    access: Access
    taste: FilePath | None = None
    """The owner's own model, from the command line."""
    _slow: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(2))

    async def slowly(self, work: Callable[[], T]) -> T:
        """Run a verb or draw a report on a thread that no rater is waiting for."""
        return await anyio.to_thread.run_sync(work, limiter=self._slow)


class Body(BaseModel):
    """A request's JSON. A misspelt option is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")


async def _workbench(request: Request) -> Workbench:
    workbench: Workbench = request.app.state.workbench
    return workbench


Bench = Annotated[Workbench, Depends(_workbench)]
Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
Format = Literal["csv", "xlsx"]


def download(sheet: Sheet, stem: str, format: Format) -> Response:
    """`stem` goes into a header, so it is never a user's text."""
    file = io.BytesIO()
    sheet.write(file, format)
    headers = {"content-disposition": f'attachment; filename="{stem}.{format}"'}
    return Response(file.getvalue(), media_type=_MEDIA[format], headers=headers)
