@echo off
rem Double-click this to open Questbook.
setlocal
if not exist "%~dp0start.py" goto still_zipped

rem The Pythons that Questbook is tested on come first.
set "PYTHON="
call :try py -3.14
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try python
call :try py -3
if not defined PYTHON goto no_python

%PYTHON% "%~dp0start.py" %*
if not %errorlevel%==0 goto failed
exit /b 0

rem Windows has a "python" of its own that only opens the Store, so each name is tried out.
:try
if defined PYTHON exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel%==0 set "PYTHON=%*"
exit /b

:no_python
echo Questbook needs Python 3.11 or later, and this computer does not have it yet.
echo Get Python 3.14 at https://www.python.org/downloads/ and install it.
echo Then double-click this file again.
goto failed

:still_zipped
echo The rest of Questbook is not beside this file.
echo Right-click the zip, choose Extract All, and double-click this file in the new folder.

:failed
pause
exit /b 1
