//! What only Windows's own calls can tell or do.
#![allow(unsafe_code)]

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::ptr;
use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, FILE_BASIC_INFO, FILE_FLAG_BACKUP_SEMANTICS, FILE_READ_ATTRIBUTES,
    FileBasicInfo, GetFileInformationByHandle, GetFileInformationByHandleEx,
};
use windows_sys::Win32::System::LibraryLoader::SetDllDirectoryW;
use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_DWORD, RegGetValueW};
use windows_sys::core::w;

/// What Unix calls a file's inode and its `ctime`. A disk that does not keep one gives zero for it.
pub fn number_and_change_time(path: &Path) -> Option<(u64, i64)> {
    let file = File::options()
        .access_mode(FILE_READ_ATTRIBUTES)
        .custom_flags(FILE_FLAG_BACKUP_SEMANTICS)
        .open(path)
        .ok()?;
    let mut about = BY_HANDLE_FILE_INFORMATION::default();
    let mut times = FILE_BASIC_INFO::default();
    // SAFETY: the handle is open, and each pointer is to the structure that its call fills in.
    unsafe {
        GetFileInformationByHandle(file.as_raw_handle(), &mut about);
        GetFileInformationByHandleEx(
            file.as_raw_handle(),
            FileBasicInfo,
            ptr::from_mut(&mut times).cast(),
            size_of::<FILE_BASIC_INFO>() as u32,
        );
    }
    let number = u64::from(about.nFileIndexHigh) << 32 | u64::from(about.nFileIndexLow);
    Some((number, times.ChangeTime))
}

/// Takes the current folder out of the search for libraries. A double click makes the file's folder
/// current, and a library that a pupil has left beside a hand-in must not be taken for a graphics driver.
pub fn distrust_current_folder() {
    // SAFETY: the name ends in a zero.
    unsafe { SetDllDirectoryW(w!("")) };
}

/// Whether the user has chosen the dark mode for programs.
pub fn prefers_dark() -> Option<bool> {
    let mut is_light = 0_u32;
    let mut size = size_of::<u32>() as u32;
    // SAFETY: both names end in a zero, and `size` is that of the number which is filled in.
    let status = unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"),
            w!("AppsUseLightTheme"),
            RRF_RT_REG_DWORD,
            ptr::null_mut(),
            ptr::from_mut(&mut is_light).cast(),
            &mut size,
        )
    };
    (status == ERROR_SUCCESS).then_some(is_light == 0)
}
