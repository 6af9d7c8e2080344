//! Undo and redo. Levels are tiny, so each step keeps a whole copy and no edit needs an inverse.

use std::collections::VecDeque;

/// Older steps are forgotten.
const MOST_STEPS: usize = 1000;

/// A value, what it was, and what it was before it was undone.
pub struct History<T> {
    /// The value now. Change it freely, and [`History::commit`] between gestures.
    pub present: T,
    committed: T,
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    /// A history with nothing to undo.
    pub fn new(start: T) -> Self {
        Self { present: start.clone(), committed: start, past: VecDeque::new(), future: Vec::new() }
    }

    /// Makes all changes since the last commit one step, if there were any.
    pub fn commit(&mut self) {
        if self.present != self.committed {
            if self.past.len() == MOST_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(std::mem::replace(&mut self.committed, self.present.clone()));
            self.future.clear();
        }
    }

    /// Forgets all changes since the last commit.
    pub fn revert(&mut self) {
        self.present = self.committed.clone();
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.present != self.committed
    }

    /// Whether there is a step to take again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && self.present == self.committed
    }

    /// Takes the last step back.
    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.past.pop_back() {
            let later = self.go_to(earlier);
            self.future.push(later);
        }
    }

    /// Takes the last undone step again.
    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.future.pop() {
            let earlier = self.go_to(later);
            self.past.push_back(earlier);
        }
    }

    fn go_to(&mut self, value: T) -> T {
        self.committed = value.clone();
        std::mem::replace(&mut self.present, value)
    }
}
