//! Keeps what was costly to make, within a budget.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Two generations of values. When the young one is full the old one is dropped, so a value lasts
/// as long as it keeps being used, and the whole never takes much more than twice the budget.
pub struct Cache<V> {
    young: HashMap<u64, (V, usize)>,
    old: HashMap<u64, (V, usize)>,
    spent: usize,
    budget: usize,
}

impl<V> Cache<V> {
    /// An empty cache, each of whose generations may cost `budget`.
    pub fn new(budget: usize) -> Self {
        Self { young: HashMap::new(), old: HashMap::new(), spent: 0, budget }
    }

    /// The value for `key`. If there is none, `make` gives it and its cost.
    pub fn get<E>(
        &mut self,
        key: impl Hash,
        make: impl FnOnce() -> Result<(V, usize), E>,
    ) -> Result<&mut V, E> {
        if self.spent > self.budget {
            self.old = std::mem::take(&mut self.young);
            self.spent = 0;
        }
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let entry = match self.young.entry(hasher.finish()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let (value, cost) = self.old.remove(entry.key()).map_or_else(make, Ok)?;
                self.spent += cost;
                entry.insert((value, cost))
            }
        };
        Ok(&mut entry.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_in_use_is_made_once_and_the_rest_do_not_pile_up() {
        let mut cache = Cache::new(10);
        let mut made = 0;
        for key in 1..1000 {
            let make = || {
                made += 1;
                Ok::<_, ()>(((), 1))
            };
            cache.get(0, make).unwrap();
            cache.get(key, || Ok::<_, ()>(((), 1))).unwrap();
        }
        assert_eq!(made, 1);
        assert!(cache.young.len() + cache.old.len() <= 22);
    }
}
