/// Why a word is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// This part should name a square.
    #[error("{0:?} is not a square from a1 to j10")]
    Square(String),
    /// This part should name a card or an item.
    #[error("there is no card or item called {0:?}")]
    Name(String),
    /// The word has the shape of no action.
    #[error("{0:?} is not an action")]
    Shape(String),
}
