//! A password, of which only an Argon2id hash is kept. The original kept the password itself.

use argon2::password_hash::SaltString;
use argon2::password_hash::rand_core::OsRng;
use argon2::{Argon2, Params, PasswordHash, PasswordHasher, PasswordVerifier};

/// A stored hash may cost this many times the usual work to check. More would freeze the game.
const MOST_WORK: u64 = 16;

/// A salted hash, in the usual `$argon2id$…` spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Password(String);

impl Password {
    /// The hash of `password`; an empty one is none at all.
    pub fn new(password: &str) -> Option<Self> {
        (!password.is_empty()).then(|| {
            let salt = SaltString::generate(OsRng);
            let hash = Argon2::default().hash_password(password.as_bytes(), &salt);
            Self(hash.expect("Argon2 takes any password below 4 GiB").to_string())
        })
    }

    /// A hash from a file, if it is one that can be checked.
    pub fn from_hash(hash: &str) -> Option<Self> {
        let work = |params: Params| u64::from(params.m_cost()) * u64::from(params.t_cost());
        let parsed = PasswordHash::new(hash).ok().filter(|parsed| parsed.hash.is_some())?;
        // `Params` overflows on a huge number of lanes, and we only ever write one.
        (parsed.params.get_decimal("p") == Some(Params::DEFAULT_P_COST)).then_some(())?;
        let params = Params::try_from(&parsed).ok()?;
        (work(params) <= MOST_WORK * work(Params::DEFAULT)).then(|| Self(hash.to_owned()))
    }

    /// As a file spells it.
    pub fn hash(&self) -> &str {
        &self.0
    }

    /// Whether `attempt` is this password.
    pub fn is(&self, attempt: &str) -> bool {
        let verify = |hash| Argon2::default().verify_password(attempt.as_bytes(), &hash);
        PasswordHash::new(&self.0).and_then(verify).is_ok()
    }
}
