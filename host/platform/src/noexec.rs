//! Libraries on a disk that is mounted `noexec`, as the homes of school computers often are.
#![allow(unsafe_code)]

use std::path::{Path, PathBuf};

/// A path from which the system's loader will take `library`: its own, or that of a copy in memory
/// which lasts as long as this process. Such a mount is an administrator's choice, so there is none for
/// a library whose bytes are not the program's own.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn loadable(library: &Path, is_own: impl FnOnce(&[u8]) -> bool) -> Option<PathBuf> {
    #[cfg(target_os = "linux")]
    if linux::is_noexec(library)
        && let Ok(bytes) = std::fs::read(library)
    {
        return is_own(&bytes).then(|| linux::copy_to_memory(&bytes).ok())?;
    }
    Some(library.into())
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::CString;
    use std::fs::File;
    use std::io::{self, Write};
    use std::os::fd::{FromRawFd, IntoRawFd};
    use std::os::unix::ffi::OsStrExt;
    use std::path::{Path, PathBuf};

    pub fn is_noexec(file: &Path) -> bool {
        let Ok(file) = CString::new(file.as_os_str().as_bytes()) else {
            return false;
        };
        // SAFETY: zeroes are a valid `statvfs`, and both pointers outlive the call.
        unsafe {
            let mut disk: libc::statvfs = std::mem::zeroed();
            libc::statvfs(file.as_ptr(), &mut disk) == 0 && disk.f_flag & libc::ST_NOEXEC != 0
        }
    }

    pub fn copy_to_memory(bytes: &[u8]) -> io::Result<PathBuf> {
        // SAFETY: the name is a string that ends in a zero.
        let descriptor = unsafe { libc::memfd_create(c"game".as_ptr(), libc::MFD_CLOEXEC) };
        if descriptor < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the descriptor is new, so nothing else owns it.
        let mut copy = unsafe { File::from_raw_fd(descriptor) };
        copy.write_all(bytes)?;
        // Left open, or the loader would take the next copy under this number for the same library.
        Ok(format!("/proc/self/fd/{}", copy.into_raw_fd()).into())
    }
}
