@echo off
rem Double-click this to open Questbook.
setlocal
if not exist "%~dp0start.py" goto still_zipped

rem Windows has a "python" of its own that only opens the Store, so each name is tried out.
rem The Pythons that Questbook is tested on come first.
for %%P in ("py -3.14" "py -3.13" "py -3.12" "py -3.11" "python" "python3" "py -3") do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul && (
        set "PYTHON=%%~P"
        goto found
    )
)
echo Questbook needs Python 3.11 or later, and this computer does not have it yet.
echo Get Python 3.14 at https://www.python.org/downloads/ and install it.
echo Then double-click this file again.
goto failed

:found
%PYTHON% "%~dp0start.py" %*
if errorlevel 1 goto failed
exit /b 0

:still_zipped
echo The rest of Questbook is not beside this file.
echo Right-click the zip, choose Extract All, and double-click this file in the new folder.

:failed
pause
exit /b 1
