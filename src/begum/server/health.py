"""For load balancers and monitors."""

from fastapi import APIRouter

from begum.play.callers import TheServices

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def health() -> dict[str, bool]:
    """200 once the server can take a game."""
    return {"ok": True}


@router.get("/readyz")
async def readiness(services: TheServices) -> dict[str, bool]:
    """200 while the server can write to its database and is not stopping, otherwise 503."""
    await services.readiness.require()
    return {"ok": True}
