//! Names the encoding of a file of the Easyx game: GBK as it wrote it, or what an editor made of it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// In UTF-8 every Chinese character starts with a byte of at least this. Without one, a short name
/// in GBK such as 小强 would pass for UTF-8 too.
const START_OF_CHINESE: u8 = 0xE0;

/// The encoding of the file with these `bytes`, unless it has a byte-order mark.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let may_be_utf8 = bytes.iter().any(|&byte| byte >= START_OF_CHINESE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(Some(b"cn"), if may_be_utf8 { Utf8Detection::Allow } else { Utf8Detection::Deny })
}
