//! What a click's pictures would cost the usual way: each as one SVG, through resvg and `encode_png`.

use std::time::Duration;

use cpu_time::ThreadTime;
use three_towers::game::Ruleset;
use three_towers::internal::render::{Still, render_svg};
use three_towers::internal::text::Lang;

use crate::samples;

/// The CPU time of a typical board and hand.
#[derive(Clone, Copy)]
pub struct Usual {
    /// On today's maps, where the battles are fought.
    pub terrain: Duration,
    /// On the one field of version 0.1.0.
    pub classic: Duration,
}

impl Usual {
    pub fn measure() -> Usual {
        let gallery = samples::gallery(Lang::English);
        let hands = gallery.iter().filter(|picture| picture.stem() == "hand");
        let hand = median(hands.map(Box::as_ref));
        let midgame = |&map| {
            let mut boards = samples::battle_on(map, Lang::English);
            boards.swap_remove(boards.len() / 2)
        };
        let terrain = Vec::from_iter(Ruleset::CURRENT.maps().iter().map(midgame));
        let classic = samples::replay();
        Usual {
            terrain: median(terrain.iter().map(|board| board as _)) + hand,
            classic: median(classic.iter().step_by(10).map(|board| board as _)) + hand,
        }
    }

    /// A shared machine has slow spells, and one would flatter the bot.
    pub fn or_faster(self, other: Usual) -> Usual {
        Usual {
            terrain: self.terrain.min(other.terrain),
            classic: self.classic.min(other.classic),
        }
    }
}

fn median<'a>(pictures: impl Iterator<Item = &'a dyn Still>) -> Duration {
    let time = |picture: &dyn Still| {
        let start = ThreadTime::now();
        std::hint::black_box(render_svg(&picture.scene().svg()).map(|pixmap| pixmap.encode_png()));
        start.elapsed()
    };
    let mut times: Vec<Duration> = pictures.map(time).collect();
    times.sort();
    times[times.len() / 2]
}
