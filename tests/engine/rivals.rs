//! The rivals: their entries, what they may know, and that they use their turns.

use std::collections::BTreeSet;

use three_towers::ai::Level;
use three_towers::game::{Action, Format, Game, Kind, Record, Ruleset, Side};
use three_towers::internal::ai::Rival;
use three_towers::internal::diagram;
use three_towers::internal::lab::{Player, Series};

use crate::computer::series;
use crate::project;

/// Rivals play with their own decks, and each deal is played from both sides.
fn meeting(format: Format, players: [Player; 2], games: u32) -> Series {
    Series {
        decks: players.map(Player::deck),
        swap_sides: true,
        ..series(format, players, games)
    }
}

fn wins(games: &Series) -> usize {
    let won = |&number: &u32| games.battle(number).won(games.seat(number)) == Some(true);
    (0..games.games).filter(won).count()
}

#[test]
fn every_rival_has_a_portrait_a_home_and_a_deck_of_its_own() {
    let (mut homes, mut decks) = (BTreeSet::new(), BTreeSet::new());
    for rival in Rival::all() {
        assert_eq!(Rival::from_id(rival.id()), Some(rival));
        let portrait = project(&format!("assets/svg/rivals/{}.svg", rival.id()));
        assert!(portrait.is_file(), "{rival:?}");
        assert!(Ruleset::CURRENT.maps().contains(&rival.home()), "{rival:?}");
        homes.insert(rival.home().id());
        assert!(decks.insert(BTreeSet::from_iter(rival.deck().cards().to_vec())));
    }
    assert!(homes.len() >= 8, "{homes:?}");
}

#[test]
fn no_rival_sees_a_hidden_card() {
    // A plan stops at a draw or loot, so the second board offers neither.
    let rewards = "10 | . t2 . . . t\n9 | . RAM\n6 | . . g2 . . @\n5 | . . LANCER . @ ^";
    let open_field = "10 | . t . . . t\n8 | . . . ram\n5 | . . LANCER . @ ^";
    let one = "south library: witch jarl\nnorth hand: adept warden\nnorth library: ranger healer
               loot: whetstone fire-flask iron-rune";
    let other = "south library: jarl witch\nnorth hand: axeman healer\nnorth library: rider adept
                 loot: iron-rune whetstone fire-flask";
    let known = "ruleset: 3\nsouth energy: 6\nsouth hand: squire\nnorth energy: 9\n1 | . T . . T";
    for board in [rewards, open_field] {
        let deal = |secrets| diagram::parse(&format!("{secrets}\n{known}\n{board}")).unwrap();
        let games = [one, other].map(deal);
        assert_ne!(games[0], games[1]);
        for rival in Rival::all() {
            let [one, other] = games
                .each_ref()
                .map(|it| rival.plan(&it.view(Side::South), 5));
            assert_ne!(one, [Action::EndTurn], "{rival:?}");
            assert_eq!(one, other, "{rival:?}");
        }
    }
}

/// A strike that wounds the opponent from where the unit stands, at no cost in HP.
fn free_strike(game: &Game, side: Side) -> Option<Action> {
    let view = game.view(side);
    view.legal_actions().into_iter().find(|&action| {
        let harms = view.forecast(action).unwrap().harms();
        let wounded = || harms.iter().filter(|harm| harm.wound > 0);
        matches!(action, Action::Strike { via: None, .. })
            && wounded().any(|harm| harm.on.kind != Kind::Goblin)
            && wounded().all(|harm| harm.on.side != Some(side))
    })
}

/// The positions in which a turn was ended with such a strike left.
fn wasted_turns(record: &Record) -> Vec<String> {
    let (mut game, mut wasted) = (Game::new(record.setup()), Vec::new());
    for &action in record.actions() {
        let side = game.public().to_move().unwrap();
        if let Some(strike) = (action == Action::EndTurn)
            .then(|| free_strike(&game, side))
            .flatten()
        {
            wasted.push(format!("{strike} in\n{}", diagram::print(&game)));
        }
        game.apply(action).unwrap();
    }
    wasted
}

#[test]
fn nobody_ends_a_turn_with_a_free_strike_left() {
    let levels = [Level::Squire, Level::Knight].map(Player::Level);
    let players: Vec<Player> = Rival::all().map(Player::Rival).chain(levels).collect();
    for (seed, pair) in (1..).zip(players.chunks(2)) {
        let searches_long = pair.contains(&Player::Rival(Rival::all().next_back().unwrap()));
        for format in [Format::Standard, Format::Blitz] {
            let games = Series {
                seed,
                ..meeting(format, [pair[0], pair[pair.len() - 1]], 8)
            };
            for number in 0..if searches_long { 1 } else { games.games } {
                assert_eq!(
                    wasted_turns(&games.battle(number).record),
                    [""; 0],
                    "{pair:?}"
                );
            }
        }
    }
}

/// It is kept as released, and shows that the test above can tell.
#[test]
fn the_knight_of_ruleset_2_leaves_free_strikes() {
    let games = Series {
        ruleset: Ruleset::Two,
        ..series(Format::Standard, [Player::Level(Level::Knight); 2], 4)
    };
    assert!((0..games.games).any(|it| !wasted_turns(&games.battle(it).record).is_empty()));
}

#[test]
fn the_quick_rivals_beat_those_two_rungs_below() {
    let rivals: Vec<Player> = Rival::all().take(6).map(Player::Rival).collect();
    for rungs in rivals.windows(3) {
        let games = meeting(Format::Standard, [rungs[2], rungs[0]], 16);
        assert!(wins(&games) >= 11, "{rungs:?}");
    }
}

#[test]
fn the_first_rival_loses_to_a_novice_and_beats_random_play() {
    let pip = Player::Rival(Rival::all().next().unwrap());
    assert!(wins(&meeting(Format::Standard, [Player::Novice, pip], 30)) > 15);
    for format in [Format::Standard, Format::Blitz] {
        assert!(wins(&meeting(format, [pip, Player::Level(Level::Random)], 10)) >= 8);
    }
}
