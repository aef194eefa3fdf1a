@echo off
rem Runs an installed Varve on Windows. A copy beside this file, named dbt.cmd, answers as dbt.
setlocal

set "VARVE_JAVA=java"
if defined JAVA_HOME set "VARVE_JAVA=%JAVA_HOME%\bin\java"

"%VARVE_JAVA%" "@%~dp0..\lib\jvm.options" "-Dvarve.name=%~n0" %VARVE_JAVA_OPTS% -jar "%~dp0..\lib\varve.jar" %*
exit /b %ERRORLEVEL%
