//! What the source code asks of the translations.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A file and a function in it. Outside any function the second is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub function: String,
}

/// A string literal.
pub struct Text {
    pub place: Place,
    /// With every `{name}` written as `{}`.
    pub text: String,
}

/// One use of `tr!`.
pub struct Call {
    pub place: Place,
    /// The literals in its first argument. None if it is handed its key.
    pub keys: Vec<String>,
    pub variables: BTreeSet<String>,
}

/// Tests, comments and the tags of enums are left out.
#[derive(Default)]
pub struct Code {
    pub calls: Vec<Call>,
    /// Those that are not the key of a call, though they may be on their way to one.
    pub texts: Vec<Text>,
}

impl Code {
    pub fn add(&mut self, file: &str, source: &str) {
        let place = Place {
            file: file.into(),
            function: String::new(),
        };
        self.read(&trees(source.parse().unwrap()), &place);
    }

    /// The literals in every function of this name whose file's path has this part.
    pub fn texts_in(&self, path: &str, function: &str) -> Vec<String> {
        let is_there = |place: &Place| place.file.contains(path) && place.function == function;
        let there = self.texts.iter().filter(|text| is_there(&text.place));
        there.map(|text| text.text.clone()).collect()
    }

    fn read(&mut self, mut tokens: &[TokenTree], place: &Place) {
        use TokenTree::{Group, Ident, Literal};
        while let [first, rest @ ..] = tokens {
            tokens = match (first, rest) {
                (Group(_), _) if is(first, "[cfg (test)]") => split_item(rest).1,
                (Ident(word), [Ident(name), ..]) if word == "fn" => {
                    let (item, after) = split_item(rest);
                    let (file, function) = (place.file.clone(), name.to_string());
                    self.read(item, &Place { file, function });
                    after
                }
                (Ident(word), [Ident(_), Group(_), after @ ..]) if word == "enum" => {
                    self.read_choices(&rest[1], place);
                    after
                }
                (Ident(word), [bang, Group(call), after @ ..]) if word == "tr" && is(bang, "!") => {
                    self.read_call(&trees(call.stream()), place);
                    after
                }
                (Group(group), _) => {
                    self.read(&trees(group.stream()), place);
                    rest
                }
                (Literal(_), _) => {
                    let place = place.clone();
                    (self.texts).extend(string(first).map(|text| Text { place, text }));
                    rest
                }
                _ => rest,
            };
        }
    }

    /// A command's choices are named by keys, in attributes.
    fn read_choices(&mut self, variants: &TokenTree, place: &Place) {
        if let TokenTree::Group(variants) = variants {
            let mut tokens = trees(variants.stream());
            tokens.retain(|token| matches!(token, TokenTree::Group(_)));
            self.read(&tokens, place);
        }
    }

    fn read_call(&mut self, tokens: &[TokenTree], place: &Place) {
        let mut arguments = tokens.split(|token| is(token, ",")).skip(1);
        let mut key = Code::default();
        key.read(arguments.next().unwrap_or_default(), place);
        let mut variables = BTreeSet::new();
        for argument in arguments {
            if let [name, equals, ..] = argument
                && is(equals, "=")
            {
                variables.insert(name.to_string());
            }
            self.read(argument, place);
        }
        self.calls.push(Call {
            place: place.clone(),
            keys: key.texts.into_iter().map(|text| text.text).collect(),
            variables,
        });
    }
}

fn trees(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

fn is(token: &TokenTree, text: &str) -> bool {
    token.to_string() == text
}

/// An item ends with its braces or its semicolon.
fn split_item(tokens: &[TokenTree]) -> (&[TokenTree], &[TokenTree]) {
    let is_last = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        other => is(other, ";"),
    };
    tokens.split_at((tokens.iter().position(is_last)).map_or(tokens.len(), |last| last + 1))
}

fn string(literal: &TokenTree) -> Option<String> {
    let written = literal.to_string();
    let mut parts = written.strip_prefix('"')?.strip_suffix('"')?.split('{');
    let start = parts.next()?.to_owned();
    parts.try_fold(start, |text, part| {
        Some(text + "{}" + part.split_once('}')?.1)
    })
}
