//! Opens tokens. The checksum is made right, or nothing would get past it.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fairgrid_fuzz::expect_no_fault;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sealed = [bytes, &crc32fast::hash(bytes).to_be_bytes()].concat();
    expect_no_fault(fairgrid::open_game(&URL_SAFE_NO_PAD.encode(sealed)));
    expect_no_fault(fairgrid::open_game(&String::from_utf8_lossy(bytes)));
});
