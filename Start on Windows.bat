@echo off
rem Double-click this to start Boardtime. Leave its window open while you use it.
cd /d "%~dp0"
if not exist pyproject.toml echo First right-click the zip and choose Extract All. Then start Boardtime from the new folder. & pause & exit /b 1
set "UV_UNMANAGED_INSTALL=%~dp0.uv\bin"
set "PATH=%PATH%;%UV_UNMANAGED_INSTALL%"
if not exist .venv echo Installing Boardtime. This happens once, needs the internet, and takes a few minutes.
where /q uv || powershell -NoProfile -ExecutionPolicy ByPass -Command "irm https://astral.sh/uv/install.ps1 | iex"
uv run --frozen --no-dev boardtime serve --open %* || pause
