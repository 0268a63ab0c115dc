//! The compositor: stamps rasters on indexed pixels, and writes those as PNG.

use libdeflater::{CompressionLvl, Compressor};

use super::deflate;
use super::palette::PALETTE;
use super::raster::{Raster, Span};

/// With its palette a busier picture would pass 60 KB, so it is worth compressing again.
const BUSY_BYTES: usize = 59_150;
/// libdeflate's levels, each with the most bytes that it is tried on. They take 5, 12 and 130 times
/// as long as [`deflate`], so the last two are only for a picture that they may bring under.
const RETRIES: [(i32, usize); 3] = [(7, usize::MAX), (9, 65_000), (12, 63_000)];

pub struct Canvas {
    pub width: u16,
    pub height: u16,
    /// Laid out as PNG wants them, each row after a zero that means "not filtered".
    scanlines: Vec<u8>,
}

impl Canvas {
    pub fn new(width: u16, height: u16, fill: u8) -> Canvas {
        let mut scanline = vec![fill; usize::from(width) + 1];
        scanline[0] = 0;
        Canvas {
            width,
            height,
            scanlines: scanline.repeat(height.into()),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        let scanlines = self.scanlines.chunks(usize::from(self.width) + 1);
        scanlines.map(|scanline| &scanline[1..])
    }

    /// Whatever falls outside the canvas is left out.
    pub fn stamp(&mut self, raster: &Raster, left: i32, top: i32) {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        let offset = |x: i32, y: i32| (y * (width + 1) + 1 + x) as usize;

        // Where a span lands, and how many of its pixels are lost on the left.
        let cropped = |span: &Span| {
            let (x, y) = (left + i32::from(span.x), top + i32::from(span.y));
            let (start, end) = (x.max(0), width.min(x + i32::from(span.length)));
            (start < end && (0..height).contains(&y))
                .then(|| (offset(start, y)..offset(end, y), (start - x) as usize))
        };

        let mut indices = raster.indices.as_slice();
        for span in &raster.spans {
            let (pixels, rest) = indices.split_at(span.length.into());
            indices = rest;
            if let Some((place, lost)) = cropped(span) {
                let pixels = &pixels[lost..][..place.len()];
                self.scanlines[place].copy_from_slice(pixels);
            }
        }

        for wash in &raster.washes {
            for (place, _) in wash.spans.iter().filter_map(cropped) {
                for under in &mut self.scanlines[place] {
                    *under = wash.over[usize::from(*under)];
                }
            }
        }

        let palette = &*PALETTE;
        for pixel in &raster.fringe {
            let (x, y) = (left + i32::from(pixel.x), top + i32::from(pixel.y));
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let under = &mut self.scanlines[offset(x, y)];
                *under = palette.blend(pixel.premultiplied, *under);
            }
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut compressed = deflate::compress(&self.scanlines, usize::from(self.width) + 1);
        for (level, most) in RETRIES {
            if (BUSY_BYTES..most).contains(&compressed.len()) {
                compressed = self.compress_at(level);
            }
        }
        let mut file = Vec::with_capacity(compressed.len() + 1024);
        let mut encoder = png::Encoder::new(&mut file, self.width.into(), self.height.into());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.bytes());
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_chunk(png::chunk::IDAT, &compressed)?;
            writer.finish()
        });
        written.expect("a canvas has pixels, and writing to memory cannot fail");
        file
    }

    fn compress_at(&self, level: i32) -> Vec<u8> {
        let level = CompressionLvl::new(level).expect("libdeflate has levels up to 12");
        let mut compressor = Compressor::new(level);
        let mut compressed = vec![0; compressor.zlib_compress_bound(self.scanlines.len())];
        let length = compressor.zlib_compress(&self.scanlines, &mut compressed);
        compressed.truncate(length.expect("the buffer holds the worst case"));
        compressed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::colour::{GOLD, INK};

    #[test]
    fn a_sprite_over_an_edge_is_cropped_and_does_not_wrap() {
        let [dark, gold] = [INK, GOLD].map(|colour| PALETTE.index(colour.rgb()));
        let square = Raster::new(&format!(r#"<rect width="2" height="2" fill="{GOLD}"/>"#));
        let mut canvas = Canvas::new(3, 2, dark);
        for (x, y) in [(-1, -1), (2, 1), (3, 0), (-9, 0), (0, 2)] {
            canvas.stamp(&square, x, y);
        }
        assert_eq!(canvas.scanlines, [0, gold, dark, dark, 0, dark, dark, gold]);
    }
}
