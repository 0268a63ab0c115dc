use std::fmt;

use super::{Action, Refusal};

/// Why a text is not the record of a legal battle. It prints as `action 7: …` or `line 3: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    action: Option<usize>,
    line: Option<usize>,
    cause: String,
}

impl RecordError {
    /// The number of the first bad action, from 1, unless the fault is in the header.
    pub fn action(&self) -> Option<usize> {
        self.action
    }

    /// The line of the fault, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn new(action: Option<usize>, line: Option<usize>, cause: impl ToString) -> Self {
        Self {
            action,
            line,
            cause: cause.to_string(),
        }
    }

    pub(super) fn illegal(number: usize, line: Option<usize>, what: Action, why: Refusal) -> Self {
        Self::new(Some(number), line, format!("{what} is illegal: {why}"))
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = &self.cause;
        match (self.action, self.line) {
            (Some(action), Some(line)) => write!(f, "action {action}: {cause} (line {line})"),
            (Some(action), None) => write!(f, "action {action}: {cause}"),
            (None, Some(line)) => write!(f, "line {line}: {cause}"),
            (None, None) => f.write_str(cause),
        }
    }
}
