@echo off
rem For Windows: sets up .venv, then runs the checks and the quick tests, as `run` does. Arguments go to pytest.
setlocal
cd /d "%~dp0.."
if not exist .venv\Scripts\pip.exe py -3 -m venv .venv 2>nul
if not exist .venv\Scripts\pip.exe python -m venv .venv
set "PATH=%CD%\.venv\Scripts;%PATH%"
rem Not editable: Python 3.11 then misreads a folder's name that has an accent.
.venv\Scripts\pip install --quiet --disable-pip-version-check ".[dev]"
if errorlevel 1 exit /b 1
ruff check . && ruff format --check . && mypy && lint-imports && pytest --numprocesses auto --maxprocesses 4 %*
