//! The two functions by which the game and the page's script call each other. Both pass JSON.
#![allow(unsafe_code)]

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ffi::{CStr, CString, c_char, c_void};

unsafe extern "C" {
    /// See `page/library.js`.
    fn call_page(name: *const c_char, argument: *const c_char) -> *mut c_char;
    fn free(bytes: *mut c_void);
}

/// Calls the function of this `name` in `page/services.ts`, and gives its answer if it has one.
pub fn ask<T: DeserializeOwned>(name: &CStr, argument: impl Serialize) -> Option<T> {
    let argument = CString::new(serde_json::to_vec(&argument).ok()?).ok()?;
    // SAFETY: both are C strings, and so is the answer, which is ours to free.
    unsafe {
        let json = call_page(name.as_ptr(), argument.as_ptr());
        let answer = serde_json::from_slice(CStr::from_ptr(json).to_bytes()).ok();
        free(json.cast());
        answer
    }
}

/// Like [`ask`], for a function without an answer.
pub fn tell(name: &CStr, argument: impl Serialize) {
    ask::<()>(name, argument);
}

/// Bytes that the page reads straight from the game's memory, during the call that names them.
#[derive(Serialize)]
pub struct Lent<'a> {
    address: usize,
    length: usize,
    #[serde(skip)]
    _bytes: &'a [u8],
}

impl<'a> From<&'a [u8]> for Lent<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self { address: bytes.as_ptr().expose_provenance(), length: bytes.len(), _bytes: bytes }
    }
}

/// Hands the game one `Event`. The page never calls this while the game is calling the page.
///
/// # Safety
///
/// `event` must be a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn tell_game(event: *const c_char) {
    // SAFETY: the caller has promised it.
    super::hear(&unsafe { CStr::from_ptr(event) }.to_string_lossy());
}
