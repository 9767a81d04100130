//! Fuzzes the dump reader, the parsers of messages, and all that a dump goes through on its way to the screen.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kube_diagnose::cli::fuzz::exercise(input));
