//! The most heap that a piece of work holds at once.
//!
//! The allocator counts while we time, too, as does the one that a learner's solution runs under.
//! That one, `cap`, would not do here: it cannot forget a peak.

use std::alloc::System;

use peakmem_alloc::{PeakMemAlloc, PeakMemAllocTrait};

#[global_allocator]
static ALLOCATOR: PeakMemAlloc<System> = PeakMemAlloc::new(System);

/// Runs `work`, and gives the most bytes that all threads together held beyond those before it.
pub fn peak_of<T>(work: impl FnOnce() -> T) -> (T, u64) {
    ALLOCATOR.reset_peak_memory();
    let result = work();
    (result, ALLOCATOR.get_peak_memory() as u64)
}
