//! What stands in for UDP and the disk when the game runs in a browser. Only `platform` can call the
//! page's script, so it hands that in.

use super::Link;
use std::sync::OnceLock;
use std::time::Duration;

/// What a web page does for a joiner.
pub trait PageServices: Sync {
    /// Connects to the room that has served the page. It can reach no other.
    fn dial(&self) -> Box<dyn Link>;
    /// The ticket that it keeps, unless that is older than its `life`.
    fn kept_ticket(&self, life: Duration) -> Option<Vec<u8>>;
    /// Keeps this `ticket` from now on, or none.
    fn keep_ticket(&self, ticket: Option<&[u8]>);
}

static PAGE: OnceLock<&dyn PageServices> = OnceLock::new();

/// Has every joiner use these `services` from now on.
pub fn run_in_a_page(services: &'static dyn PageServices) {
    PAGE.get_or_init(|| services);
}

/// The page that the game runs in, if it does.
pub(super) fn page() -> Option<&'static dyn PageServices> {
    PAGE.get().copied()
}
