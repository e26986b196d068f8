from pathlib import PurePath

from django.http import HttpResponse
from django.utils.http import content_disposition_header

CONTENT_TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}


def download(content: bytes, name: str) -> HttpResponse:
    suffix = PurePath(name).suffix
    response = HttpResponse(content, content_type=CONTENT_TYPES[suffix])
    response["Content-Disposition"] = content_disposition_header(suffix != ".pdf", name) or ""
    if suffix != ".csv":
        # These are compressed already, and stating an encoding keeps the gzip middleware off.
        response["Content-Encoding"] = "identity"
    return response
