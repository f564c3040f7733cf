//! Verifies documents.

#![no_main]

libfuzzer_sys::fuzz_target!(|document: &str| {
    fairgrid_fuzz::expect_no_fault(fairgrid::verify_game(document));
});
