//! Pure functions from data, a viewer and a language to a message.

pub mod admin;
mod board;
mod challenge;
mod control;
pub mod deck;
pub mod explorer;
mod gallery;
mod menu;
mod narrate;
mod notice;
pub mod panel;
mod parts;
mod practice;
mod rankings;
mod reasons;
mod replay;
mod result;
mod review;
mod rules;
pub mod settings;
mod text_board;
mod token;
pub mod watch;

pub use board::board;
pub use challenge::{deck_picker, how_to_challenge};
pub use control::{Control, Focus, Page};
pub use gallery::{Shelf, gallery, search_gallery};
pub use menu::{battle_picker, battle_title, menu};
pub use notice::notice;
pub use practice::practice;
pub use rankings::{Ranking, leaderboard, profile};
pub use reasons::{denial, plain_fallback, remark};
pub use replay::{Reel, Seek, replay, replay_gif, replay_record};
pub use review::{Leaf, Shown, review};
pub use rules::{Topic, rules};
pub use token::Token;
