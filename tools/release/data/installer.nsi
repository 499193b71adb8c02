; Installs the folder build for the current user. tools/release/installer.py gives FOLDER, ICON, OUTPUT and VERSION.
; The player's matches are in $LOCALAPPDATA\President, which nothing here touches.
Unicode true
; Debian's NSIS can make a 64-bit installer, which is all that a 64-bit Wine can run.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
Name "President"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\President"
BrandingText "President ${VERSION}"

!define PROGRAM "$INSTDIR\President.exe"
!define FILE_TYPE "President.Match"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\President"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Spanish

LangString CloseIt ${LANG_ENGLISH} "President is open. Close it, and then try again."
LangString CloseIt ${LANG_FRENCH} "President est ouvert. Fermez-le, puis réessayez."
LangString CloseIt ${LANG_GERMAN} "President ist geöffnet. Schließe es und versuche es noch einmal."
LangString CloseIt ${LANG_JAPANESE} "Presidentが開いています。閉じてから、もう一度お試しください。"
LangString CloseIt ${LANG_SPANISH} "President está abierto. Ciérralo y vuelve a intentarlo."

; A running program cannot be deleted, so that comes first: a game in progress keeps all its files.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "${PROGRAM}"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\President.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.president" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "President"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "President"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\President.lnk"
  DeleteRegKey HKCU "${CLASSES}\.president"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshFileTypes
SectionEnd
