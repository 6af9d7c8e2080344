//! A password, of which only an Argon2id hash is kept. The original kept the password itself.

use argon2::password_hash::rand_core::OsRng;
use argon2::password_hash::{self, Output, Salt, SaltString};
use argon2::{Algorithm, Argon2, Block, Params, PasswordHash, Version};

/// A stored hash may cost this many times the usual work to check. More would freeze the game.
const MOST_WORK: u64 = 16;
/// glibc keeps a freed block of up to 32 MiB, and does not use an aligned one again, so each hash
/// would cost its 19 MiB for good. A larger block goes back to the system, and its unused end is
/// never touched.
const LEAST_BLOCKS: usize = (33 << 20) / Block::SIZE;

/// A salted hash, in the usual `$argon2id$…` spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::file_manager) struct Password(String);

impl Password {
    /// The hash of `password`; an empty one is none at all.
    pub fn new(password: &str) -> Option<Self> {
        if password.is_empty() {
            return None;
        }
        Some(Self(salted_hash(password).expect("Argon2 takes any password below 4 GiB")))
    }

    /// A hash from a file, if it is one that can be checked.
    pub fn from_hash(hash: &str) -> Option<Self> {
        let work = |params: Params| u64::from(params.m_cost()) * u64::from(params.t_cost());
        let parsed = PasswordHash::new(hash).ok()?;
        // `Params` overflows on a huge number of lanes, and we only ever write one.
        if parsed.hash.is_none() || parsed.params.get_decimal("p") != Some(Params::DEFAULT_P_COST) {
            return None;
        }
        let params = Params::try_from(&parsed).ok()?;
        (work(params) <= MOST_WORK * work(Params::DEFAULT)).then(|| Self(hash.to_owned()))
    }

    /// As a file spells it.
    pub fn hash(&self) -> &str {
        &self.0
    }

    /// Whether `attempt` is this password.
    pub fn is(&self, attempt: &str) -> bool {
        // Comparing two outputs takes the same time wherever they differ.
        PasswordHash::new(&self.0).is_ok_and(|stored| output(attempt, &stored).ok() == stored.hash)
    }
}

fn salted_hash(password: &str) -> password_hash::Result<String> {
    let salt = SaltString::generate(OsRng);
    let mut hash = PasswordHash {
        algorithm: Algorithm::Argon2id.ident(),
        version: Some(Version::default().into()),
        params: Params::DEFAULT.try_into()?,
        salt: Some(salt.as_salt()),
        hash: None,
    };
    hash.hash = Some(output(password, &hash)?);
    Ok(hash.to_string())
}

/// What `password` hashes to, by the salt and the parameters of `recipe`.
fn output(password: &str, recipe: &PasswordHash) -> password_hash::Result<Output> {
    let params = Params::try_from(recipe)?;
    let version = recipe.version.map_or(Ok(Version::default()), Version::try_from)?;
    let mut salt = [0; Salt::MAX_LENGTH];
    let salt = recipe.salt.ok_or(password_hash::Error::PhcStringField)?.decode_b64(&mut salt)?;
    let mut memory = Vec::with_capacity(params.block_count().max(LEAST_BLOCKS));
    memory.resize(params.block_count(), Block::default());
    let length = params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN);
    let argon2 = Argon2::new(recipe.algorithm.try_into()?, version, params);
    Output::init_with(length, |output| {
        Ok(argon2.hash_password_into_with_memory(password.as_bytes(), salt, output, &mut memory)?)
    })
}
