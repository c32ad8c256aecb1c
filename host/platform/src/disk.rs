//! What kind of disk a folder is on, and whether it takes writes.
#![allow(unsafe_code)]

use std::io::{self, Write};
use std::path::Path;

/// Tries a write in `folder`, to learn the system's own reason for refusing another.
pub fn try_writing(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&[0; 64 << 10])
}

/// Whether other computers may reach `folder`, so that memory mapped from a file there is not shared.
#[cfg(unix)]
pub fn is_on_network(folder: &Path) -> bool {
    use std::os::unix::ffi::OsStrExt;
    let Ok(folder) = std::ffi::CString::new(folder.as_os_str().as_bytes()) else {
        return false;
    };
    // SAFETY: zeroes are a valid `statfs`, and both pointers outlive the call.
    unsafe {
        let mut system: libc::statfs = std::mem::zeroed();
        libc::statfs(folder.as_ptr(), &mut system) == 0 && is_remote(&system)
    }
}

/// Whether other computers may reach `folder`. A mapped drive resolves to its share's name.
#[cfg(windows)]
pub fn is_on_network(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let Some(Component::Prefix(start)) = folder.components().next() else {
        return false;
    };
    matches!(start.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
}

#[cfg(target_os = "linux")]
fn is_remote(system: &libc::statfs) -> bool {
    const REMOTE: [u32; 14] = [
        0x6969,      // NFS
        0x517b,      // SMB
        0xff53_4d42, // CIFS
        0xfe53_4d42, // SMB 2
        0x5346_414f, // OpenAFS
        0x6b41_4653, // the kernel's AFS
        0x7375_7245, // Coda
        0x0102_1997, // 9P, as under WSL
        0x00c3_6400, // Ceph
        0x0bd0_0bd0, // Lustre
        0x0116_1970, // GFS2
        0x7461_636f, // OCFS2
        0x786f_4256, // VirtualBox's shared folders
        0x6573_5546, // FUSE, which does not tell sshfs from a local disk
    ];
    REMOTE.contains(&(system.f_type as u32))
}

#[cfg(all(unix, not(target_os = "linux")))]
fn is_remote(system: &libc::statfs) -> bool {
    system.f_flags as u64 & libc::MNT_LOCAL as u64 == 0
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn nfs_and_smb_are_remote_and_local_disks_are_not() {
        // SAFETY: zeroes are a valid `statfs`.
        let mut system: libc::statfs = unsafe { std::mem::zeroed() };
        for (kind, expected) in [
            (libc::NFS_SUPER_MAGIC, true),
            (libc::SMB_SUPER_MAGIC, true),
            (libc::FUSE_SUPER_MAGIC, true),
            (libc::EXT4_SUPER_MAGIC, false),
            (libc::TMPFS_MAGIC, false),
        ] {
            system.f_type = kind;
            assert_eq!(is_remote(&system), expected, "{kind:#x}");
        }
    }
}
