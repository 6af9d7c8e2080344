//! Names the encoding of the Easyx game's files: GBK as it wrote them, or what an editor made of them.
//!
//! One short name may be valid in several encodings, so all the files of a folder are asked at once.

use super::easyx;
use crate::file_manager::format;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8};

/// What a text would be if its file had been taken for the other encoding. An import looks for
/// these too, so that nothing comes in twice when a file, or the folder around it, is saved anew.
pub(super) const OTHER_READINGS: [fn(&str) -> String; 2] = [
    |text| GBK.decode(text.as_bytes()).0.into_owned(),
    |text| UTF_8.decode(&GBK.encode(text).0).0.into_owned(),
];

/// Collects the evidence, file by file.
pub(super) struct Detector(EncodingDetector);

impl Detector {
    pub fn new() -> Self {
        Self(EncodingDetector::new(Iso2022JpDetection::Deny))
    }

    /// Takes in a file, if it is the original's. A read-me or a picture beside it says nothing about
    /// its encoding, and a byte-order mark speaks for its own file alone.
    pub fn feed(&mut self, bytes: &[u8]) {
        if !bytes.is_ascii()
            && Encoding::for_bom(bytes).is_none()
            && !format::is_ours(bytes)
            && easyx::has_its_layout(&String::from_utf8_lossy(bytes))
        {
            self.0.feed(bytes, false);
            self.0.feed(b"\n", false);
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.0.guess(Some(b"cn"), Utf8Detection::Allow)
    }
}

/// The encoding of the original's files among `files`.
pub fn encoding_of<'a>(files: impl IntoIterator<Item = &'a [u8]>) -> &'static Encoding {
    let mut detector = Detector::new();
    for bytes in files {
        detector.feed(bytes);
    }
    detector.encoding()
}
