; The installer. `cargo xtask package windows` defines VERSION, OUTPUT, FILES (a folder), and REMOVALS: a script
; that deletes just those files, since the user may have chosen a folder that holds others.

Target amd64-unicode
ManifestDPIAware true
; Windows asks an administrator for consent, and anybody else for nothing.
RequestExecutionLevel highest
!ifdef UNCOMPRESSED
  SetCompress off
!else
  SetCompressor /SOLID lzma
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\parlour.exe"
; The exit statuses are Windows's own codes for these faults.
!define ACCESS_DENIED 5
!define IN_USE 32
!define NEEDS_ADMINISTRATOR 740
; A file's attributes.
!define NO_SUCH_FILE -1
!define FOLDER 0x10
!define FOLDER_OR_LINK 0x410
; By number, since their names are translated.
!define ADMINISTRATORS "*S-1-5-32-544"
!define SYSTEM "*S-1-5-18"
!define USERS "*S-1-5-32-545"

Name Parlour
OutFile "${OUTPUT}"
BrandingText "Parlour ${VERSION}"

Var GivenFolder
Var IsAdministrator
Var IsForAll
Var ForAllButton
Var Protected

; The pictures are content/icon.svg, drawn by rsvg-convert; icotool joined its sizes from 16 to 256.
!define MUI_ICON parlour.ico
!define MUI_UNICON parlour.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP finish.bmp
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
Page custom AskForWhom TakeForWhom
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Parlour
VIAddVersionKey /LANG=0 FileDescription "Parlour Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT OR Apache-2.0"

!macro EachFileType action
  !insertmacro ${action} .parlour Parlour.Save "$(SaveType)"
  !insertmacro ${action} .lbr Parlour.Save "$(SaveType)"
  !insertmacro ${action} .parlour-backup Parlour.Backup "$(BackupType)"
  !insertmacro ${action} .lesson Parlour.Lesson "$(LessonType)"
  !insertmacro ${action} .handin Parlour.HandIn "$(HandInType)"
  !insertmacro ${action} .lesson-key Parlour.MarkingKey "$(KeyType)"
!macroend

; An ending that another program has stays with it, and Parlour is only offered under "Open with".
!macro Register ending type name
  WriteRegStr SHCTX "Software\Classes\${type}" "" "${name}"
  WriteRegStr SHCTX "Software\Classes\${type}\DefaultIcon" "" "$INSTDIR\parlour.exe,0"
  WriteRegStr SHCTX "Software\Classes\${type}\shell\open\command" "" '"$INSTDIR\parlour.exe" open "%1"'
  WriteRegStr SHCTX "Software\Classes\${ending}\OpenWithProgids" "${type}" ""
  ReadRegStr $0 HKCR "${ending}" ""
  ${If} $0 == ""
  ${OrIf} $0 == "${type}"
    WriteRegStr SHCTX "Software\Classes\${ending}" "" "${type}"
  ${EndIf}
!macroend

!macro Unregister ending type name
  DeleteRegKey SHCTX "Software\Classes\${type}"
  DeleteRegValue SHCTX "Software\Classes\${ending}\OpenWithProgids" "${type}"
  DeleteRegKey /ifempty SHCTX "Software\Classes\${ending}\OpenWithProgids"
  ReadRegStr $0 SHCTX "Software\Classes\${ending}" ""
  ${If} $0 == "${type}"
    DeleteRegValue SHCTX "Software\Classes\${ending}" ""
  ${EndIf}
  DeleteRegKey /ifempty SHCTX "Software\Classes\${ending}"
!macroend

!macro Fail status words
  MessageBox MB_OK|MB_ICONSTOP "${words}" /SD IDOK
  SetErrorLevel ${status}
  Quit
!macroend

; A running Parlour starts its own file again for each game, so that must not change under it.
!macro RequireClosed
  ${DoWhile} ${FileExists} "$INSTDIR\parlour.exe"
    System::Call 'kernel32::CreateFileW(w "$INSTDIR\parlour.exe", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e'
    Pop $1
    System::Call 'kernel32::CloseHandle(p r0)'
    ${If} $1 != ${IN_USE}
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro FindRights
  UserInfo::GetAccountType
  Pop $0
  StrCpy $IsAdministrator 0
  ${IfThen} $0 == Admin ${|} StrCpy $IsAdministrator 1 ${|}
!macroend

; Points the registry and the Start menu at all users' or this one's.
!macro UseScope
  ${If} $IsForAll == 0
    SetShellVarContext current
  ${ElseIf} $IsAdministrator == 1
    SetShellVarContext all
  ${Else}
    !insertmacro Fail ${NEEDS_ADMINISTRATOR} "$(NeedsAdministrator)"
  ${EndIf}
!macroend

!macro OnSwitch switch forAll
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "${switch}" $1
  ${IfNotThen} ${Errors} ${|} StrCpy $IsForAll ${forAll} ${|}
!macroend

Function .onInit
  StrCpy $GivenFolder $INSTDIR
  !insertmacro FindRights
  StrCpy $IsForAll 0
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${IfThen} $0 != "" ${|} StrCpy $IsForAll $IsAdministrator ${|}
  !insertmacro OnSwitch /AllUsers 1
  !insertmacro OnSwitch /CurrentUser 0
  Call ChooseFolder
FunctionEnd

; The one given with /D=, or else an earlier installation's, or else the usual one.
Function ChooseFolder
  !insertmacro UseScope
  ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
  ${If} $GivenFolder != ""
    StrCpy $INSTDIR $GivenFolder
  ${ElseIf} $0 != ""
    StrCpy $INSTDIR $0
  ${ElseIf} $IsForAll == 1
    StrCpy $INSTDIR "$PROGRAMFILES64\Parlour"
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Parlour"
  ${EndIf}
FunctionEnd

Function AskForWhom
  !insertmacro MUI_HEADER_TEXT "$(ForWhom)" "$(ForWhomAbout)"
  nsDialogs::Create 1018
  Pop $0
  ${NSD_CreateRadioButton} 0 8u 100% 12u "$(ForMe)"
  Pop $1
  ${NSD_CreateRadioButton} 0 28u 100% 12u "$(ForAll)"
  Pop $ForAllButton
  ${If} $IsForAll == 1
    ${NSD_Check} $ForAllButton
  ${Else}
    ${NSD_Check} $1
  ${EndIf}
  ${If} $IsAdministrator == 0
    EnableWindow $ForAllButton 0
    ${NSD_CreateLabel} 12u 44u -12u 30u "$(NeedsAdministrator)"
    Pop $0
  ${EndIf}
  nsDialogs::Show
FunctionEnd

Function TakeForWhom
  ${NSD_GetState} $ForAllButton $IsForAll
  Call ChooseFolder
FunctionEnd

; Through Explorer, so that it does not get the installer's rights.
Function Launch
  Exec '"$WINDIR\explorer.exe" "$INSTDIR\parlour.exe"'
FunctionEnd

; A folder such as Documents may have a README.md of its own, which must be neither written over nor removed.
Function KeepToOwnFolder
  ${GetFileName} $INSTDIR $1
  System::Call 'kernel32::GetFileAttributesW(w "$INSTDIR\") i .r0'
  ${If} $0 <> ${NO_SUCH_FILE}
  ${AndIf} $1 != Parlour
  ${AndIfNot} ${FileExists} "$INSTDIR\parlour.exe"
    StrCpy $INSTDIR "$INSTDIR\Parlour"
  ${EndIf}
FunctionEnd

!macro SetRights arguments
  ${If} $0 == 0
    nsExec::Exec '"$SYSDIR\icacls.exe" "$Protected" ${arguments}'
    Pop $0
  ${EndIf}
!macroend

; Makes the folder $Protected if need be, and lets only administrators change it.
Function Protect
  CreateDirectory $Protected
  ; Through a junction, the rights would go to a folder of somebody else's choosing.
  System::Call 'kernel32::GetFileAttributesW(w "$Protected") i .r0'
  IntOp $0 $0 & ${FOLDER_OR_LINK}
  IntOp $0 $0 ^ ${FOLDER}
  !insertmacro SetRights "/setowner ${ADMINISTRATORS}"
  !insertmacro SetRights /reset
  !insertmacro SetRights "/inheritance:r /grant ${ADMINISTRATORS}:(OI)(CI)F ${SYSTEM}:(OI)(CI)F ${USERS}:(OI)(CI)RX"
  ${If} $0 != 0
    ; Or a second try would find it there, and leave it as it is.
    RMDir $Protected
    !insertmacro Fail ${ACCESS_DENIED} "$(Unprotected)"
  ${EndIf}
FunctionEnd

; Any user can add to a folder that has the rights of ProgramData or of C:\, and may have made it first.
Function ProtectFolders
  ; An upgrade keeps the rights that an administrator has since given to the folder of settings and content.
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${If} $0 == ""
  ${OrIfNot} ${FileExists} "$APPDATA\Parlour\*.*"
    StrCpy $Protected "$APPDATA\Parlour"
    Call Protect
  ${EndIf}
  ${If} $INSTDIR != "$PROGRAMFILES64\Parlour"
  ${AndIfNot} ${FileExists} "$INSTDIR\*.*"
    StrCpy $Protected $INSTDIR
    Call Protect
  ${EndIf}
FunctionEnd

Section
  Call KeepToOwnFolder
  !insertmacro RequireClosed
  ${IfThen} $IsForAll == 1 ${|} Call ProtectFolders ${|}
  ClearErrors
  SetOutPath $INSTDIR
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ${If} ${Errors}
    !insertmacro Fail ${ACCESS_DENIED} "$(Unwritable)"
  ${EndIf}
  CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\parlour.exe"
  WriteRegStr SHCTX "${APP_PATH}" "" "$INSTDIR\parlour.exe"
  !insertmacro EachFileType Register
  ${RefreshShellIcons}

  WriteRegStr SHCTX "${ENTRY}" DisplayName Parlour
  WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\parlour.exe"
  WriteRegStr SHCTX "${ENTRY}" Publisher "The Parlour project"
  WriteRegStr SHCTX "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD SHCTX "${ENTRY}" EstimatedSize $0
SectionEnd

Function un.onInit
  !insertmacro FindRights
  StrCpy $IsForAll 0
  ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
  ${IfThen} $0 == $INSTDIR ${|} StrCpy $IsForAll 1 ${|}
  !insertmacro UseScope
FunctionEnd

; The cache stays: with an administrator's rights, deleting it would follow any junction that was put in it.
Section Uninstall
  !insertmacro RequireClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  ; A later installation in another folder has taken these over.
  ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    ${IfThen} $IsForAll == 1 ${|} RMDir "$APPDATA\Parlour" ${|}
    Delete "$SMPROGRAMS\Parlour.lnk"
    DeleteRegKey SHCTX "${APP_PATH}"
    !insertmacro EachFileType Unregister
    DeleteRegKey SHCTX "${ENTRY}"
    ${RefreshShellIcons}
  ${EndIf}
SectionEnd
