use tiny_skia::Pixmap;

/// The peak signal-to-noise ratio of a PNG file against the true colours, in decibels.
pub fn psnr(png: &[u8], reference: &Pixmap) -> f64 {
    let decoded = Pixmap::decode_png(png).unwrap();
    assert_eq!(decoded.width(), reference.width());
    assert_eq!(decoded.height(), reference.height());
    let pairs = decoded.data().iter().zip(reference.data());
    let squared: u64 = pairs.map(|(&a, &b)| u64::from(a.abs_diff(b)).pow(2)).sum();
    // Both are opaque, so only three of the four channels can differ.
    let mean = squared as f64 / (3 * reference.pixels().len()) as f64;
    10.0 * (255.0 * 255.0 / mean).log10()
}
