//! Giving up on a recurrence that has too many states.

use std::panic::{self, AssertUnwindSafe};

use crate::with_stack;

const STACK_PER_STATE: usize = 1024;
const MAX_STACK: usize = 1 << 30;

/// A step's callback has to return a value, so unwinding is the only way out of the middle of it.
struct TooManyStates;

/// Runs `work` with stack for `max_states` states. `None` if it ran out of room.
pub(super) fn with_room<T: Send>(max_states: usize, work: impl FnOnce() -> T + Send) -> Option<T> {
    let stack = max_states.saturating_mul(STACK_PER_STATE).min(MAX_STACK);
    match with_stack(stack, || panic::catch_unwind(AssertUnwindSafe(work))) {
        Ok(result) => Some(result),
        Err(cause) if cause.is::<TooManyStates>() => None,
        Err(cause) => panic::resume_unwind(cause),
    }
}

/// Makes room for one more state, or unwinds to [`with_room`] without a message.
pub(super) fn take_room(room: &mut usize) {
    match room.checked_sub(1) {
        Some(left) => *room = left,
        None => panic::resume_unwind(Box::new(TooManyStates)),
    }
}
