//! The drawings in `assets/svg`.

use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/svg");

/// A drawing, by its folder and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(pub &'static str, pub &'static str);

impl Art {
    pub fn icon(name: &'static str) -> Art {
        Art("icons", name)
    }

    /// Markup that fits the drawing in a box, which its outline may overstep.
    pub fn within(self, x: i32, y: i32, width: i32, height: i32) -> String {
        self.nested([x, y, width, height], r#"overflow="visible""#)
    }

    /// Markup that fills a box with the drawing and crops the rest.
    pub fn covering(self, x: i32, y: i32, width: i32, height: i32) -> String {
        self.nested(
            [x, y, width, height],
            r#"preserveAspectRatio="xMidYMid slice""#,
        )
    }

    /// Markup that fills a box at the origin with the drawing, whatever that does to its shape.
    pub fn stretched(self, width: i32, height: i32) -> String {
        self.nested(
            [0, 0, width, height],
            r#"overflow="visible" preserveAspectRatio="none""#,
        )
    }

    /// Markup that fills a box at the origin with the drawing's left end.
    pub fn start(self, width: i32, height: i32) -> String {
        self.nested(
            [0, 0, width, height],
            r#"preserveAspectRatio="xMinYMid slice""#,
        )
    }

    fn nested(self, [x, y, width, height]: [i32; 4], fit: &str) -> String {
        let path = format!("{}/{}.svg", self.0, self.1);
        let source = FILES.get_file(&path).and_then(|file| file.contents_utf8());
        debug_assert!(source.is_some(), "no drawing {path}");
        let tag = format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" {fit}"#);
        source.unwrap_or_default().replacen("<svg", &tag, 1)
    }
}
