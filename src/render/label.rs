//! Lines of text.

use super::colour::{Colour, INK};
use super::font::Font;

/// One line, placed by its baseline and centred unless told otherwise. Any string is safe in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    text: String,
    size: i32,
    colour: Colour,
    font: Font,
    anchor: Anchor,
    room: Option<i32>,
    outline: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Anchor {
    Start,
    Middle,
    End,
}

impl Label {
    pub fn new(text: impl ToString, size: i32, colour: Colour) -> Label {
        Label {
            text: text.to_string(),
            size,
            colour,
            font: Font::Text,
            anchor: Anchor::Middle,
            room: None,
            outline: None,
        }
    }

    pub fn title(mut self) -> Label {
        self.font = Font::Title;
        self
    }

    pub fn left(mut self) -> Label {
        self.anchor = Anchor::Start;
        self
    }

    pub fn right(mut self) -> Label {
        self.anchor = Anchor::End;
        self
    }

    pub fn outlined(self) -> Label {
        self.outlined_in(INK)
    }

    pub fn outlined_in(mut self, colour: Colour) -> Label {
        self.outline = Some(colour);
        self
    }

    /// Text wider than this shrinks by up to a fifth, and is cut if that is not enough.
    pub fn within(mut self, room: i32) -> Label {
        self.room = Some(room);
        self
    }

    pub fn markup(&self, x: i32, y: i32) -> String {
        let (text, size) = self.fitted();
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        let text = text.replace('>', "&gt;");
        let (family, colour) = (self.font.family(), self.colour);
        let anchor = match self.anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let outline = if let Some(outline) = self.outline {
            let width = (size / 7).max(4);
            format!(
                r#" stroke="{outline}" stroke-width="{width}" stroke-linejoin="round" paint-order="stroke""#
            )
        } else {
            String::new()
        };
        format!(
            r#"<text x="{x}" y="{y}" font-family="{family}" font-size="{size}" text-anchor="{anchor}" fill="{colour}"{outline}>{text}</text>"#
        )
    }

    fn fitted(&self) -> (String, i32) {
        let text = self.font.salvage(&self.text);
        let Some(room) = self.room else {
            return (text, self.size);
        };
        let smallest = (self.size * 4 + 4) / 5;
        let fits = |&size: &i32| self.font.width(&text, size) <= room;
        let size = (smallest..=self.size).rfind(fits).unwrap_or(smallest);
        (self.font.truncate(&text, size, room), size)
    }
}

/// Text set as large as fits a box, up to `size`, and centred in it. Each line comes with its
/// baseline's distance from the top of the box.
pub fn paragraph(
    text: &str,
    size: i32,
    colour: Colour,
    (width, height): (i32, i32),
) -> Vec<(Label, i32)> {
    let leading = |size: i32| size * 7 / 6;
    let wrap = |size| Font::Text.wrap(text, size, width);
    let fits = |&size: &i32| wrap(size).len() as i32 * leading(size) <= height;
    let size = (size / 2..=size).rfind(fits).unwrap_or(size / 2);
    // The narrowest setting with no more lines leaves no word alone on the last.
    let count = wrap(size).len();
    let mut settings = (5..10).map(|tenths| Font::Text.wrap(text, size, width * tenths / 10));
    let balanced = settings.find(|lines| lines.len() == count);
    let lines = balanced.unwrap_or_else(|| wrap(size));
    let first = (height - lines.len() as i32 * leading(size)) / 2 + size * 9 / 10;
    let place = |(line, row)| {
        let label = Label::new(line, size, colour).within(width);
        (label, first + row * leading(size))
    };
    lines.into_iter().zip(0..).map(place).collect()
}
