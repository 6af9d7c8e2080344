//! PNG files, which may hold a share code or a replay beside their pixels.

use super::LARGEST_TEXT;
use crate::work::pause;
use png::{ColorType, Decoder, Encoder, EncodingError};
use std::io::{Cursor, Write};

/// How every PNG file begins.
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The keyword of the PNG text chunk that holds the code or the replay.
const KEYWORD: &str = "tank-battle";
/// So many rows are packed in one step.
const ROWS_A_STEP: usize = 16;

/// The file of a picture that is so many pixels `wide`, from its red, green and blue bytes.
pub async fn write_png(
    wide: u32,
    pixels: &[u8],
    text: Option<String>,
) -> Result<Vec<u8>, EncodingError> {
    let (mut bytes, row) = (Vec::new(), 3 * wide as usize);
    let mut encoder = Encoder::new(&mut bytes, wide, (pixels.len() / row) as u32);
    encoder.set_color(ColorType::Rgb);
    if let Some(text) = text {
        encoder.add_itxt_chunk(KEYWORD.to_owned(), text)?;
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    for rows in pixels.chunks(ROWS_A_STEP * row) {
        stream.write_all(rows)?;
        pause().await;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// Whether `bytes` are, or begin, a PNG file.
pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// The text that [`write_png`] has put into these `bytes`, if it is still there. No pixel is unpacked.
pub fn text_in_png(bytes: &[u8]) -> Option<String> {
    let reader = Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let mut chunk = reader.info().utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(LARGEST_TEXT).ok()?;
    chunk.get_text().ok()
}
