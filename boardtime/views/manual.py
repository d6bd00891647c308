from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render

from boardtime import manual


def read(request: HttpRequest, name: str = manual.CONTENTS) -> HttpResponse:
    context = {"page": manual.read_page(name), "is_contents": name == manual.CONTENTS}
    return render(request, "boardtime/manual.html", context)


def picture(request: HttpRequest, name: str) -> FileResponse:
    file = manual.manual_file("images", f"{name}.png")
    return FileResponse(file.open("rb"), headers={"Cache-Control": "max-age=3600"})
