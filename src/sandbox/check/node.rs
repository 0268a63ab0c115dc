//! A place in a JSON body that can name itself in a refusal.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::Checked;
use crate::sandbox::refusal::Refusal;

/// Discord does not say what a character is; UTF-16 units are the stricter reading.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// A missing field reads as null, and null as empty, false or no items.
pub struct Node<'a> {
    pub value: &'a Value,
    path: String,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self {
            value,
            path: String::new(),
        }
    }

    pub fn get(&self, key: &str) -> Self {
        self.child(key, &self.value[key])
    }

    /// The field, unless it was left out, which on an edit differs from null.
    pub fn given(&self, key: &str) -> Option<Self> {
        self.value.get(key).map(|value| self.child(key, value))
    }

    pub fn is_set(&self) -> bool {
        !self.value.is_null()
    }

    pub fn reject(&self, problem: impl Into<String>) -> Refusal {
        Refusal::invalid(&self.path, problem)
    }

    pub fn require(&self, holds: bool, problem: &str) -> Checked<()> {
        if holds {
            Ok(())
        } else {
            Err(self.reject(problem))
        }
    }

    pub fn text(&self, allowed: RangeInclusive<usize>) -> Checked<String> {
        let text = match self.value {
            Value::Null => "",
            Value::String(text) => text,
            _ => return Err(self.reject("Must be a string.")),
        };
        // Discord trims, so blanks do not satisfy a minimum.
        self.measure(length(text), &allowed)?;
        self.measure(length(text.trim()), &allowed)?;
        Ok(text.to_owned())
    }

    pub fn items(&self, allowed: RangeInclusive<usize>) -> Checked<Vec<Self>> {
        let items = match self.value {
            Value::Null => &[][..],
            Value::Array(items) => items,
            _ => return Err(self.reject("Must be a list.")),
        };
        self.measure(items.len(), &allowed)?;
        Ok((items.iter().enumerate())
            .map(|(n, item)| self.child(&n.to_string(), item))
            .collect())
    }

    pub fn each<T>(
        &self,
        allowed: RangeInclusive<usize>,
        read: impl Fn(&Self) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        self.items(allowed)?.iter().map(read).collect()
    }

    pub fn number(&self, allowed: RangeInclusive<u64>) -> Checked<u64> {
        let (min, max) = (allowed.start(), allowed.end());
        (self
            .value
            .as_u64()
            .filter(|number| allowed.contains(number)))
        .ok_or_else(|| self.reject(format!("Must be a whole number from {min} to {max}.")))
    }

    pub fn number_or(&self, default: u64, allowed: RangeInclusive<u64>) -> Checked<u64> {
        if self.is_set() {
            self.number(allowed)
        } else {
            Ok(default)
        }
    }

    /// An id, which may be a string or a number.
    pub fn id(&self) -> Checked<u64> {
        (self
            .value
            .as_u64()
            .or_else(|| self.value.as_str()?.parse().ok()))
        .ok_or_else(|| self.reject("Must be a snowflake."))
    }

    pub fn flag(&self) -> Checked<bool> {
        self.require(
            self.value.is_boolean() || !self.is_set(),
            "Must be true or false.",
        )?;
        Ok(self.value == true)
    }

    pub fn unique<'t>(&self, what: &str, texts: impl IntoIterator<Item = &'t str>) -> Checked<()> {
        let mut seen = HashSet::new();
        match texts.into_iter().find(|&text| !seen.insert(text)) {
            Some(twice) => Err(self.reject(format!("The {what} {twice:?} is used twice."))),
            None => Ok(()),
        }
    }

    fn measure(&self, length: usize, allowed: &RangeInclusive<usize>) -> Checked<()> {
        if allowed.contains(&length) {
            return Ok(());
        }
        let (min, max) = (allowed.start(), allowed.end());
        Err(self.reject(format!(
            "Must be between {min} and {max} in length, not {length}."
        )))
    }

    fn child(&self, key: &str, value: &'a Value) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self {
            value,
            path: format!("{}{dot}{key}", self.path),
        }
    }
}
