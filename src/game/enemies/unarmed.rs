//! The two kinds that never fire, so that a puzzle leaves time to think.

use super::{EMPLACED, LIKE_A_PATROL, Spec};

/// It stands still.
pub(super) const TARGET: Spec = Spec { aim: |_, _| (), ..EMPLACED };

/// It drives to and fro, as a patrol does.
pub(super) const RUNNER: Spec = Spec { aim: |_, _| (), ..LIKE_A_PATROL };
