//! An allocator that is the system's, counted per thread.
//!
//! Rhai has no limit on total memory. With this count a script can be stopped as an ordinary
//! error, the same on every platform and whatever other threads allocate meanwhile.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;

thread_local! {
    // Constant and without a destructor, so that touching it never allocates.
    static HELD: Cell<isize> = const { Cell::new(0) };
    static LIMIT: Cell<isize> = const { Cell::new(isize::MAX) };
}

/// Bytes that this thread has allocated less those it has freed. Only differences mean anything.
pub fn thread_heap_bytes() -> isize {
    HELD.get()
}

/// Runs `work`, and aborts the process as out of memory if it comes to hold more than `bytes`.
pub fn with_heap_limit<T>(bytes: isize, work: impl FnOnce() -> T) -> T {
    let outer = LIMIT.replace(HELD.get().saturating_add(bytes));
    let result = work();
    LIMIT.set(outer);
    result
}

/// What counts. A program or test that runs scripts must make it its `#[global_allocator]`, or
/// [`thread_heap_bytes`] stays at zero and [`with_heap_limit`] limits nothing.
pub struct CountingAllocator;

/// Whether the change is allowed. The limit is lifted by a refusal, so that it can be reported.
#[inline(always)]
fn count(change: isize) -> bool {
    let held = HELD.with(|held| {
        held.set(held.get().wrapping_add(change));
        held.get()
    });
    let allowed = change <= 0 || held <= LIMIT.get();
    if !allowed {
        LIMIT.set(isize::MAX);
    }
    allowed
}

// SAFETY: every call goes to `System` unchanged or fails, and counting neither allocates nor panics.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !count(layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if !count(layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller keeps the same contract, and the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !count(size as isize - layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: the caller keeps the same contract, and the block came from `System`.
        unsafe { System.realloc(block, layout, size) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[global_allocator]
    static ALLOCATOR: CountingAllocator = CountingAllocator;

    #[test]
    fn the_count_rises_and_falls_with_this_threads_blocks() {
        let before = thread_heap_bytes();
        let block = std::hint::black_box(vec![1u8; 5000]);
        assert_eq!(thread_heap_bytes() - before, 5000);
        drop(block);
        assert_eq!(thread_heap_bytes(), before);
    }
}
