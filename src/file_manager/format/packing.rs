//! Values as few bytes, and bytes as text that knows its own length and shows any damage.

use super::{LARGEST_TEXT, Problem};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The bytes of the length, which make exactly the first four characters.
const LENGTH_BYTES: usize = 3;
const LENGTH_CHARACTERS: usize = 4;
const CHECKSUM_BYTES: usize = 4;

/// Bytes in whichever form is shorter. They stay so until someone needs them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Packed {
    Plain(Vec<u8>),
    Deflated(Vec<u8>),
}

impl Packed {
    /// The encoding of `value`.
    pub fn of(value: &impl Serialize) -> Self {
        let plain = to_bytes(value);
        let deflated = compress_to_vec(&plain, CompressionLevel::BestCompression as u8);
        if deflated.len() < plain.len() { Self::Deflated(deflated) } else { Self::Plain(plain) }
    }

    /// The value again. Its unpacked bytes are taken from `room`.
    pub fn unpack<T: DeserializeOwned>(&self, room: &mut usize) -> Result<T, Problem> {
        let too_large = Problem::TooLarge(LARGEST_TEXT);
        let bytes = match self {
            Self::Plain(bytes) => bytes,
            Self::Deflated(bytes) => {
                &decompress_to_vec_with_limit(bytes, *room).map_err(|error| {
                    *room = room.saturating_sub(error.output.len());
                    let is_full = error.status == TINFLStatus::HasMoreOutput;
                    if is_full { too_large.clone() } else { Problem::CodeAltered }
                })?
            }
        };
        *room = room.checked_sub(bytes.len()).ok_or(too_large)?;
        from_bytes(bytes)
    }
}

/// Base64 of the length of `value`'s encoding, that encoding, and the CRC-32 of both.
pub(super) fn seal(value: &impl Serialize) -> String {
    let payload = to_bytes(value);
    let mut bytes = [&payload.len().to_le_bytes()[..LENGTH_BYTES], &payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE64.encode(bytes)
}

/// The value sealed at the start of `text`, and the text after it.
pub(super) fn unseal<T: DeserializeOwned>(text: &str) -> Result<(T, &str), Problem> {
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let decode = |characters: usize| {
        if text.bytes().take(characters).take_while(is_base64).count() < characters {
            return Err(Problem::CodeCut);
        }
        BASE64.decode(&text[..characters]).map_err(|_| Problem::CodeAltered)
    };
    let length = decode(LENGTH_CHARACTERS)?;
    let length = length.iter().rev().fold(0, |length, &byte| length << 8 | usize::from(byte));
    let characters = ((LENGTH_BYTES + length + CHECKSUM_BYTES) * 4).div_ceil(3);
    let bytes = decode(characters)?;
    let (checked, checksum) = bytes.split_at(LENGTH_BYTES + length);
    if crc32fast::hash(checked).to_le_bytes() != checksum {
        return Err(Problem::CodeAltered);
    }
    Ok((from_bytes(&checked[LENGTH_BYTES..])?, &text[characters..]))
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("wire structs hold only numbers, text and lists")
}

fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        // This is how a variant that we do not have is refused.
        Err(postcard::Error::SerdeDeCustom) => Err(Problem::NewerContent),
        _ => Err(Problem::CodeAltered),
    }
}
