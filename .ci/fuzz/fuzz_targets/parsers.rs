//! Fuzzes the parser that the variable `PARSER` names.
#![no_main]

mod checks;

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("record") => checks::record,
    Ok("orders") => checks::orders,
    Ok("deck") => checks::deck,
    Ok("control") => checks::control,
    Ok("map") => checks::map,
    Ok("mission") => checks::mission,
    _ => panic!("PARSER must be record, orders, deck, control, map or mission"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
