"""For load balancers and monitors."""

from fastapi import APIRouter

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def health() -> dict[str, bool]:
    """200 once the server can take a game."""
    return {"ok": True}
