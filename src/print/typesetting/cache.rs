//! Keeps values that can be made again, within a limit on their size.

use std::rc::{Rc, Weak};

/// Owns the values. Whoever wants one later holds a `Weak` to it, and makes it again if it is gone.
pub struct Cache<T: ?Sized> {
    values: Vec<Rc<T>>,
    bytes: usize,
    most_bytes: usize,
    /// The limit once the cache has been full.
    most_bytes_later: usize,
}

impl<T: ?Sized> Cache<T> {
    pub fn new(most_bytes: usize) -> Self {
        Self { values: Vec::new(), bytes: 0, most_bytes, most_bytes_later: most_bytes / 4 }
    }

    /// A full cache forgets everything, and what is still in use comes back at once. It also shrinks,
    /// because a job that goes round more values than fit gains nothing from keeping many.
    pub fn keep(&mut self, value: &Rc<T>, bytes: usize) -> Weak<T> {
        if self.bytes + bytes > self.most_bytes {
            self.values.clear();
            (self.bytes, self.most_bytes) = (0, self.most_bytes_later);
        }
        self.values.push(value.clone());
        self.bytes += bytes;
        Rc::downgrade(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_last_until_the_limit_is_passed_which_lowers_it() {
        let mut cache = Cache::new(10);
        let mut keep = |name, bytes| cache.keep(&Rc::new(name), bytes);
        let (first, second) = (keep('a', 4), keep('b', 6));
        assert!(first.upgrade().is_some() && second.upgrade().is_some());
        let third = keep('c', 1);
        assert_eq!(
            [first, second, third].map(|entry| entry.upgrade().is_some()),
            [false, false, true]
        );
        let (fourth, fifth) = (keep('d', 1), keep('e', 1));
        assert!(fourth.upgrade().is_none() && fifth.upgrade().is_some());
    }
}
