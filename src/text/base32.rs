//! Numbers that people retype, in Crockford's digits.

/// Without the letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// With leading zeros up to `width`.
pub fn write(number: u64, width: usize) -> String {
    let needed = (u64::BITS - number.leading_zeros()).div_ceil(5) as usize;
    let digit = |place: usize| char::from(DIGITS[(number >> (5 * place) & 31) as usize]);
    (0..needed.max(width)).rev().map(digit).collect()
}

/// In either case, with O for 0 and I or L for 1.
pub fn read(text: &str) -> Option<u64> {
    text.bytes().try_fold(0_u64, |number, typed| {
        let meant = match typed.to_ascii_uppercase() {
            b'O' => b'0',
            b'I' | b'L' => b'1',
            other => other,
        };
        let digit = DIGITS.iter().position(|&digit| digit == meant)?;
        Some(number.checked_mul(32)? + digit as u64)
    })
}
