"""One route for each verb."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from neologize.errors import InputError
from neologize.web import shapes
from neologize.web.access import refusal
from neologize.web.context import Bench
from neologize.web.verbs import VERBS, Verb

router = APIRouter(tags=["words"])


def _add(verb: type[Verb]) -> None:
    async def call(request: Verb, bench: Bench) -> Response:
        try:
            results = await bench.slowly(lambda: request.run(bench.taste))
        except InputError as error:
            return refusal(422, str(error), input=request.input)
        return JSONResponse(results.to_dict())

    call.__annotations__["request"] = verb
    router.add_api_route(
        f"/{verb.name}",
        call,
        methods=["POST"],
        response_model=shapes.Results,
        summary=verb.__doc__,
        operation_id=verb.name.replace("/", "_"),
    )


for _verb in VERBS.values():
    _add(_verb)
