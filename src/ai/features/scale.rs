//! Facts as numbers near 0 to 1.

pub fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

pub fn scaled(value: u8, unit: u8) -> f32 {
    f32::from(value) * (1.0 / f32::from(unit))
}
