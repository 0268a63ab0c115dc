//! From SVG to pixels that are quick to stamp.

use std::array;

use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use super::font::Embedded;
use super::palette::PALETTE;

/// A rasterised sprite. What is opaque is already in palette indices and only needs copying.
#[derive(Default)]
pub struct Raster {
    pub spans: Vec<Span>,
    /// The pixels of the spans, one after another.
    pub indices: Vec<u8>,
    pub fringe: Vec<Translucent>,
    pub washes: Vec<Wash>,
}

/// A shorter run of one translucent colour is blended pixel by pixel.
const SHORTEST_WASH: usize = 24;

/// Long runs of one translucent colour, with what it makes of each index under it.
pub struct Wash {
    premultiplied: [u8; 4],
    pub over: [u8; 256],
    pub spans: Vec<Span>,
}

/// Pixels side by side.
pub struct Span {
    pub x: i16,
    pub y: i16,
    pub length: u16,
}

pub struct Translucent {
    pub x: i16,
    pub y: i16,
    pub premultiplied: [u8; 4],
}

impl Raster {
    /// Markup that draws nothing, such as an empty name, gives an empty raster.
    pub fn new(markup: &str) -> Raster {
        let mut raster = Raster::default();
        if let Some((pixmap, left, top)) = render_cropped(markup) {
            let pixels = pixmap.data().as_chunks().0;
            for (row, y) in pixels.chunks(pixmap.width() as usize).zip(top..) {
                raster.add_row(row, left, y);
            }
        }
        raster.spans.shrink_to_fit();
        raster.indices.shrink_to_fit();
        raster.fringe.shrink_to_fit();
        raster
    }

    /// The bytes that it holds.
    pub fn weight(&self) -> usize {
        let washes = self.washes.iter();
        let washes = washes.map(|wash| size_of::<Wash>() + size_of_val(&*wash.spans));
        size_of_val(&*self.spans)
            + self.indices.len()
            + size_of_val(&*self.fringe)
            + washes.sum::<usize>()
    }

    fn add_row(&mut self, row: &[[u8; 4]], mut x: i16, y: i16) {
        for run in row.chunk_by(|a, b| a[3] == b[3]) {
            match run[0][3] {
                0 => {}
                u8::MAX => self.add_span(run, x, y),
                _ if run.len() >= SHORTEST_WASH && run.iter().all(|&it| it == run[0]) => {
                    self.add_wash(run[0], x, y, run.len() as u16);
                }
                _ => self
                    .fringe
                    .extend(run.iter().zip(x..).map(|(&pixel, x)| Translucent {
                        x,
                        y,
                        premultiplied: pixel,
                    })),
            }
            x += run.len() as i16;
        }
    }

    fn add_wash(&mut self, premultiplied: [u8; 4], x: i16, y: i16, length: u16) {
        let span = Span { x, y, length };
        let mut washes = self.washes.iter_mut();
        match washes.find(|wash| wash.premultiplied == premultiplied) {
            Some(wash) => wash.spans.push(span),
            None => self.washes.push(Wash {
                premultiplied,
                over: array::from_fn(|under| PALETTE.blend(premultiplied, under as u8)),
                spans: vec![span],
            }),
        }
    }

    fn add_span(&mut self, pixels: &[[u8; 4]], x: i16, y: i16) {
        let (palette, length) = (&*PALETTE, pixels.len() as u16);
        self.spans.push(Span { x, y, length });
        let indices = pixels.iter().map(|&[rgb @ .., _]| palette.index(rgb));
        self.indices.extend(indices);
    }
}

/// A whole SVG document in true colour, with the embedded fonts.
pub fn render_svg(svg: &str) -> Option<Pixmap> {
    let tree = parse(svg)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Some(pixmap)
}

/// The pixels that some elements cover, and where their top left corner lies.
fn render_cropped(markup: &str) -> Option<(Pixmap, i16, i16)> {
    let tree = parse(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{markup}</svg>"#
    ))?;
    let bounds = tree
        .root()
        .abs_layer_bounding_box()?
        .to_rect()
        .round_out()?;
    let mut pixmap = Pixmap::new(bounds.width() + 2, bounds.height() + 2)?;
    let (left, top) = (bounds.x() - 1, bounds.y() - 1);
    let shift = Transform::from_translate(-left as f32, -top as f32);
    resvg::render(&tree, shift, &mut pixmap.as_mut());
    Some((pixmap, left as i16, top as i16))
}

fn parse(svg: &str) -> Option<Tree> {
    let resolvers = Resolvers {
        font: &Embedded,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers);
    debug_assert!(tree.is_ok(), "{:?} in {svg}", tree.as_ref().err());
    tree.ok()
}
