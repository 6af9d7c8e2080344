//! What a program writes for people to read, as text that any console takes.

use crate::lang::is_control;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// One `line` of a program's. C++ on a Chinese Windows writes GBK, and Rust refuses to send a
/// console anything but UTF-8.
pub(super) fn decode(line: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The line may have been cut inside a character, so this is not said to be its end.
    detector.feed(line, false);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode_without_bom_handling(line).0
}

/// One `line` of someone else's, without anything that a terminal would obey.
pub(super) fn printable(line: &str) -> String {
    line.trim_end().replace('\t', "    ").replace(is_control, "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_a_short_line_reads_the_same_in_gbk_and_in_utf_8() {
        for line in ["左", "开火", "调试：x=3", "敌人在 (120, 45)，距离 300\r\n", "第1帧", "ok"]
        {
            assert_eq!(decode(&encoding_rs::GBK.encode(line).0), line);
            assert_eq!(decode(line.as_bytes()), line);
        }
    }
}
