//! What each page says and shows. The numbers of an example are read from its position.

use super::RULESET;
use super::battlefields::terrain_lines;
use super::example::{Example, square};
use crate::game::{Action, Deck, Format, Item, Side};
use crate::render::{Board, Marks};
use crate::screens::challenge::format_line;
use crate::screens::dangers;
use crate::screens::parts::lines;
use crate::text::{Lang, Named, TERRAINS, item_text, tr};

pub struct Page {
    pub text: String,
    pub example: String,
    pub board: Board,
}

pub fn goal(lang: Lang) -> Page {
    let example = Example::opening(Format::Standard);
    Page {
        text: tr!(lang, "rules-goal", deck = Deck::SIZE, hand = Deck::HAND),
        example: tr!(
            lang,
            "rules-goal-example",
            hp = example.stats("b10").hp,
            maps = RULESET.maps().len()
        ),
        board: example.board(lang, Marks::default()),
    }
}

pub fn turn(lang: Lang) -> Page {
    let mut example = Example::opening(Format::Standard);
    let before = example.energy();
    example.play("dawn-lancer@h1");
    let (cost, after) = (example.stats("h1").cost, example.energy());
    let marks = Marks {
        reach: example.game.public().summon_squares(Side::South),
        ..Marks::default()
    };
    Page {
        text: tr!(
            lang,
            "rules-turn",
            energy = RULESET.starting_energy(Format::Standard, Side::South)
        ),
        example: tr!(
            lang,
            "rules-turn-example",
            before = before,
            cost = cost,
            after = after
        ),
        board: example.board(lang, marks),
    }
}

pub fn moving(lang: Lang) -> Page {
    let example = Example::field(
        "5 | . . . . berserker
         4 | . . # . SQUIRE RAM #",
    );
    let marks = Marks {
        selected: Some(square("e4")),
        reach: example.game.public().reach(square("e4")),
        ..Marks::default()
    };
    Page {
        text: tr!(lang, "rules-moving"),
        example: tr!(
            lang,
            "rules-moving-example",
            speed = example.stats("e4").speed
        ),
        board: example.board(lang, marks),
    }
}

pub fn attacking(lang: Lang) -> Page {
    let example = Example::field(
        "7 | . . . # berserker .    . #
         5 | . . . . SQUIRE    jarl . .
         4 | . . # . CROSSBOW  .    # witch",
    );
    let marks = Marks {
        selected: Some(square("e4")),
        targets: example.attacks(square("e4")),
        ..Marks::default()
    };
    Page {
        text: tr!(lang, "rules-attacking"),
        example: tr!(
            lang,
            "rules-attacking-example",
            range = example.stats("e4").range
        ),
        board: example.board(lang, marks),
    }
}

pub fn defence(lang: Lang) -> Page {
    let mut example = Example::field("5 | . . . SQUIRE axeman LANCER");
    let [first, second] = ["d5xe5", "f5xe5"].map(|attack| example.play(attack)[0]);
    let told = tr!(
        lang,
        "rules-defence-example",
        hp = example.stats("e5").hp,
        attack = example.stats("d5").attack,
        absorbed = first.absorbed,
        wound = first.wound,
        second = second.wound,
        left = example.game.public().hp_on(square("e5").into()),
    );
    Page {
        text: tr!(lang, "rules-defence"),
        example: told,
        board: example.board(lang, Marks::default()),
    }
}

pub fn abilities(lang: Lang) -> Page {
    let example = Example::field(
        "7 | . . . # .          trapper . #
         6 | . . . . .          witch   jarl
         4 | . . # . PYROMANCER .       #",
    );
    let marks = Marks {
        selected: Some(square("e4")),
        targets: example.forecast("e4!f6".parse().expect("it is in notation")),
        ..Marks::default()
    };
    let (power, count) = (example.stats("e4").power, marks.targets.len());
    Page {
        text: tr!(lang, "rules-abilities"),
        example: tr!(
            lang,
            "rules-abilities-example",
            power = power,
            count = count
        ),
        board: example.board(lang, marks),
    }
}

pub fn goblins(lang: Lang) -> Page {
    let mut example = Example::opening(Format::Standard);
    example.play("dawn-lancer@h1");
    let before = example.energy();
    example.play("h1-h4xh5");
    let (gain, power) = (example.energy() - before, example.stats("h4").power);
    let goblin = example.stats("c6");
    let intro = tr!(
        lang,
        "rules-goblins",
        hp = goblin.hp,
        attack = goblin.attack
    );
    let item = |&item: &Item| format!("- **{}.** {}", item.name(lang), item_text(lang, item));
    Page {
        text: lines([intro].into_iter().chain(Item::ALL.iter().map(item))),
        example: tr!(lang, "rules-goblins-example", gain = gain, power = power),
        board: example.board(lang, Marks::default()),
    }
}

pub fn ending(lang: Lang) -> Page {
    let rounds = RULESET.round_limit(Format::Standard);
    let mut example = Example::drawn(&format!(
        "round: {rounds}
         turn: north
         10 | . t1 . .       .  t3     . . . .
          9 | . .  . .       .  SQUIRE . . . .
          3 | . .  . huscarl .  .      . . jarl .
          1 | . .  . .       T4 .      . . T2 ."
    ));
    example.play("end");
    let [[towers, yours, _], [_, theirs, _]] =
        Side::BOTH.map(|side| example.game.public().standing(side));
    Page {
        text: tr!(lang, "rules-ending", rounds = rounds),
        example: tr!(
            lang,
            "rules-ending-example",
            towers = towers,
            yours = yours,
            theirs = theirs
        ),
        board: example.board(lang, Marks::default()),
    }
}

pub fn formats(lang: Lang) -> Page {
    let mut example = Example::opening(Format::Blitz);
    let orders = example.game.public().orders_left().unwrap_or_default();
    for action in ["dawn-lancer@h1", "h1-h4xh5", "gryphon-rider@c1"] {
        example.play(action);
    }
    let (hp, rounds) = (example.stats("b10").hp, example.game.public().round_limit());
    let terms = Format::ALL.iter().map(|&format| format_line(lang, format));
    let energy = RULESET.starting_energy(Format::Blitz, Side::North);
    let clocks = tr!(
        lang,
        "rules-formats",
        hp = hp,
        rounds = rounds,
        energy = energy
    );
    Page {
        text: lines(terms.chain([clocks])),
        example: tr!(lang, "rules-formats-example", orders = orders),
        board: example.board(lang, Marks::default()),
    }
}

pub fn reading(lang: Lang) -> Page {
    let example = Example::field("5 | . . . . SQUIRE berserker");
    let (view, unit) = (example.game.public(), square("e5"));
    let own = example.game.view(Side::South);
    let moved = |to| dangers::danger_after(&own, Action::Move { from: unit, to });
    let standing = dangers::standing(view, Side::South);
    let marks = Marks {
        selected: Some(unit),
        reach: view.reach(unit),
        dangers: view.reach(unit).filter_map(moved).chain(standing).collect(),
        targets: example.attacks(unit),
        ..Marks::default()
    };
    let stats = example.stats("e5");
    Page {
        text: tr!(lang, "rules-reading"),
        example: tr!(
            lang,
            "rules-reading-example",
            hp = stats.hp,
            defence = stats.defence
        ),
        board: example.board(lang, marks),
    }
}

pub fn terrain(lang: Lang) -> Page {
    let mut example = Example::field(
        "7 | * . # .       . . . *witch * *
         6 | ~ ~ ~ ~       = ~ ~ .      . .
         5 | . . . .       . . ~ ~      ~ ~
         4 | . . . @SQUIRE . . . ^      . .
         3 | * * . .       . . . .      . .",
    );
    example.play("end");
    let shot = example.play("end")[0];
    Page {
        text: terrain_lines(lang, TERRAINS),
        example: tr!(
            lang,
            "rules-terrain-example",
            tower = shot.on.square.to_string(),
            wound = shot.wound,
        ),
        board: example.board(lang, Marks::default()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the sentences claim besides their numbers.
    #[test]
    fn each_picture_shows_what_its_example_says() {
        let board = |page: fn(Lang) -> Page| page(Lang::English).board;
        let targets = |page| -> Vec<_> {
            let harms = board(page).marks.targets.into_iter();
            harms.map(|harm| harm.on.square.to_string()).collect()
        };
        let reach = board(moving).marks.reach;
        assert!(reach.contains(square("f5")) && !reach.contains(square("e6")));
        assert_eq!(targets(attacking), ["e7"]);
        assert_eq!(targets(abilities), ["f6", "g6", "f7"]);
        let pouch = board(goblins).view.zones(Side::South).pouch();
        assert!(pouch.contains(Item::Whetstone));
        let outcome = board(ending).view.outcome().unwrap();
        assert_eq!(outcome.winner, Some(Side::South));
        let north_item = |format| RULESET.north_item(format).map(Item::id);
        assert_eq!(north_item(Format::Standard), Some("healing-draught"));
        assert_eq!(north_item(Format::Blitz), None);
        assert_eq!(board(formats).view.to_move(), Some(Side::North));
    }
}
