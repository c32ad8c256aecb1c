//! The pipes between a host and its runner.
//!
//! They are never the runner's standard input and output. A process may hold several C runtimes, each of
//! which notes those handles as it loads, so no later change would keep every `printf` off them. Instead the
//! host puts the pipes into the running child, and writes their numbers to its standard input.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::process::{Child, Command};
use std::ptr;
use windows_sys::Win32::Foundation::{DUPLICATE_SAME_ACCESS, DuplicateHandle, HANDLE};
use windows_sys::Win32::System::Pipes::CreatePipe;
use windows_sys::Win32::System::Threading::GetCurrentProcess;

/// As on Linux. The default of 4 KB would cut a picture into thousands of turns.
const PIPE_BYTES: u32 = 64 << 10;

pub struct Channel {
    numbers: PipeWriter,
    requests: (PipeReader, PipeWriter),
    replies: (PipeReader, PipeWriter),
}

impl Channel {
    pub fn prepare(command: &mut Command, printing: &PipeWriter) -> io::Result<Self> {
        let (input, numbers) = io::pipe()?;
        command.stdin(input).stdout(printing.try_clone()?);
        Ok(Self {
            numbers,
            requests: pipe()?,
            replies: pipe()?,
        })
    }

    /// A child that gets no numbers ends, which is noticed as any other death is.
    pub fn connect(mut self, child: &Child) -> (PipeWriter, PipeReader) {
        // The child's own watch is a thread, which a library that hangs as it loads could keep from starting.
        super::tie_after_start(child);
        let (from_host, requests) = self.requests;
        let (replies, to_host) = self.replies;
        if let (Some(input), Some(output)) = (give(&from_host, child), give(&to_host, child)) {
            let numbers = [input, output].map(usize::to_ne_bytes);
            let _ = self.numbers.write_all(numbers.as_flattened());
        }
        (requests, replies)
    }
}

pub fn take_channel() -> io::Result<(File, File)> {
    let take = || {
        let mut number = [0; size_of::<usize>()];
        io::stdin().read_exact(&mut number)?;
        // SAFETY: the parent opened this handle here for this call, and nothing else knows its number.
        io::Result::Ok(unsafe { File::from_raw_handle(usize::from_ne_bytes(number) as HANDLE) })
    };
    Ok((take()?, take()?))
}

fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let mut reader = ptr::null_mut();
    let mut writer = ptr::null_mut();
    // SAFETY: both pointers are to live handles, which on success are open and have no other owner.
    unsafe {
        if CreatePipe(&mut reader, &mut writer, ptr::null(), PIPE_BYTES) == 0 {
            return Err(io::Error::last_os_error());
        }
        Ok((
            PipeReader::from_raw_handle(reader),
            PipeWriter::from_raw_handle(writer),
        ))
    }
}

/// Opens a copy of `pipe` in `child`, which its own children do not inherit, and gives its number there.
fn give(pipe: &impl AsRawHandle, child: &Child) -> Option<usize> {
    let mut copy = ptr::null_mut();
    // SAFETY: all three handles are open, and the pointer is to a live one.
    let is_given = unsafe {
        DuplicateHandle(
            GetCurrentProcess(),
            pipe.as_raw_handle(),
            child.as_raw_handle(),
            &mut copy,
            0,
            0,
            DUPLICATE_SAME_ACCESS,
        ) != 0
    };
    is_given.then_some(copy as usize)
}
