"""A link as a QR code."""

import io
from typing import Any

import segno
from fastapi import Response

QR_CODE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


def qr_code(url: str) -> Response:
    return Response(qr_svg(url), media_type="image/svg+xml")


def qr_svg(url: str) -> str:
    picture = io.BytesIO()
    # A fixed mask spares scoring all eight, which would hold up the event loop.
    segno.make_qr(url[:512], mask=2).save(picture, "svg", omitsize=True, light="#fff")
    return picture.getvalue().decode()
