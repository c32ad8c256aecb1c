//! Looks at a library's headers before it is loaded. The system's loader crashes on a cut-off file.

use crate::Reason;
use std::env::consts::{ARCH, OS};

/// Whether `bytes` are a whole library for this operating system and processor.
pub fn check(bytes: &[u8]) -> Result<(), Reason> {
    let system = match bytes {
        [0x7f, b'E', b'L', b'F', ..] => "Linux",
        [b'M', b'Z', ..] => "Windows",
        [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => "macOS",
        [] => return Err(Reason::Truncated),
        _ => return Err(Reason::NotALibrary),
    };
    let ours = match OS {
        "windows" => "Windows",
        "macos" => "macOS",
        _ => "Linux",
    };
    match system {
        _ if system != ours => Err(Reason::OtherSystem(system.into())),
        "Linux" => check_elf(bytes),
        "Windows" => check_pe(bytes),
        _ => Ok(()),
    }
}

/// A little-endian field.
fn number_in(bytes: &[u8], at: usize, size: usize) -> Result<u64, Reason> {
    let field = bytes.get(at..at + size).ok_or(Reason::Truncated)?;
    let digits = field.iter().rev();
    Ok(digits.fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

fn check_pe(bytes: &[u8]) -> Result<(), Reason> {
    const SECTION_BYTES: usize = 40;
    let number = |at, size| number_in(bytes, at, size).map(|number| number as usize);
    let header = number(0x3c, 4)?;
    let processor = match number(header + 4, 2)? {
        0x014c => "x86",
        0x8664 => "x86_64",
        0xaa64 => "aarch64",
        _ => return Ok(()),
    };
    if processor != ARCH {
        return Err(Reason::OtherSystem(processor.into()));
    }
    let table = header + 24 + number(header + 20, 2)?;
    for index in 0..number(header + 6, 2)? {
        let section = table + index * SECTION_BYTES;
        let end = number(section + 20, 4)? + number(section + 16, 4)?;
        if end > bytes.len() {
            return Err(Reason::Truncated);
        }
    }
    Ok(())
}

fn check_elf(bytes: &[u8]) -> Result<(), Reason> {
    let number = |at, size| number_in(bytes, at, size);
    let processor = match number(0x12, 2)? {
        0x03 => "x86",
        0x28 => "arm",
        0x3e => "x86_64",
        0xb7 => "aarch64",
        _ => return Ok(()),
    };
    if processor != ARCH {
        return Err(Reason::OtherSystem(processor.into()));
    }
    // The table of sections comes last in the file.
    let (table, sizes) = if bytes[4] == 2 {
        (number(0x28, 8)?, 0x3a)
    } else {
        (number(0x20, 4)?, 0x2e)
    };
    let end = table.saturating_add(number(sizes, 2)? * number(sizes + 2, 2)?);
    if end > bytes.len() as u64 {
        Err(Reason::Truncated)
    } else {
        Ok(())
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_whole_binary_passes_and_any_cut_or_foreign_one_is_named() {
        let whole = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        assert_eq!(check(&whole), Ok(()));
        for length in [0, 4, 30, 4096, whole.len() / 2] {
            assert_eq!(check(&whole[..length]), Err(Reason::Truncated));
        }
        assert_eq!(
            check(b"MZ\x90\0"),
            Err(Reason::OtherSystem("Windows".into()))
        );
        assert_eq!(check(b"Dear Sir"), Err(Reason::NotALibrary));
    }
}
