use super::*;
use crate::game::{Action, Card, Ending, Event, Game, Ruleset, diagram};

const BLITZ_WIN: &str = include_str!("../../../tests/records/blitz-three-towers.txt");

fn review(record: &Record) -> Review {
    let mut reviewer = Reviewer::new(record);
    loop {
        match reviewer.step() {
            ControlFlow::Continue(further) => reviewer = further,
            ControlFlow::Break(review) => return review,
        }
    }
}

/// The cause, for two turns of South's in a position whose home ranks may be left out.
fn cause(position: &str, played: &str, better: &str) -> String {
    let homes = [("10 |", ". t . . . t . . t"), (" 1 |", ". T . . T . . . T")];
    let missing = homes.iter().filter(|(rank, _)| !position.contains(rank));
    let homes: String = missing
        .map(|(rank, row)| format!("\n{rank} {row}"))
        .collect();
    let game = diagram::parse(&format!("{position}{homes}")).unwrap();
    let line = |actions: &str| {
        let mut actions = actions.split(' ').map(|word| word.parse().unwrap());
        let turn = turns::next_turn(&mut game.clone(), &mut actions);
        turn.expect("the turn is legal").line
    };
    let cause = Cause::between(&game.view(Side::South), &line(played), &line(better));
    match cause {
        Cause::MissedKill(victim) => format!("MissedKill({})", victim.square),
        _ => format!("{cause:?}"),
    }
}

#[test]
fn a_result_outweighs_every_other_cause() {
    let last_tower = "10 | . t3\n9 | . LANCER witch1";
    assert_eq!(
        cause(last_tower, "b9xc9 end", "b9xb10"),
        "MissedWin(Towers)"
    );
    let raid = "3 | . ram2 LANCER\n 1 | . T3";
    assert_eq!(cause(raid, "end", "c3xb3 end"), "AllowedWin");
    assert_eq!(cause(raid, "timeout", "c3xb3 end"), "Clock");
}

#[test]
fn a_kill_is_a_cause_only_if_the_played_turn_has_no_kill_as_good() {
    let fork = "5 | witch1 LANCER adept1";
    assert_eq!(cause(fork, "end", "b5xa5 end"), "MissedKill(a5)");
    assert!(!cause(fork, "b5xc5 end", "b5xa5 end").contains("MissedKill"));
    let siege = "10 | . t3 . . . t\n9 | . LANCER witch1";
    assert_eq!(cause(siege, "b9xc9 end", "b9xb10 end"), "MissedKill(b10)");
}

#[test]
fn a_piece_is_exposed_only_if_the_enemy_can_really_destroy_it() {
    let (stay, flee) = ("end", "e4-e2 end");
    let two_blows = "6 | . . . . berserker axeman\n4 | . . # . WARDEN";
    assert_eq!(
        cause(two_blows, stay, flee),
        "Exposed(Unit(gate-warden), e4)"
    );
    let one_blow = "6 | . . . . berserker\n4 | . . # . WARDEN";
    assert_eq!(cause(one_blow, stay, flee), "InReach(gate-warden, e4)");
    let raid = "3 | . ram PALADIN\n 1 | . T3 . . T";
    assert_eq!(cause(raid, stay, "c3!b3 end"), "Exposed(Tower, b1)");
    let goblin = "5 | . . . . . . SQUIRE1 g";
    assert_eq!(cause(goblin, stay, "g5-f5 end"), "Lost(banner-squire)");
}

#[test]
fn lesser_differences_are_named_for_what_they_are() {
    let hand = "south energy: 9\nsouth hand: lancer ram";
    let (lancer, ram) = ("dawn-lancer@a1 end", "oakhead-ram@a1 end");
    assert_eq!(cause(hand, "end", lancer), "Unsummoned(dawn-lancer)");
    assert_eq!(
        cause(hand, ram, lancer),
        "OtherSummon(oakhead-ram, dawn-lancer)"
    );
    assert_eq!(cause(hand, lancer, "end"), "Choices");
    let elsewhere = "dawn-lancer@c1 end";
    assert_eq!(
        cause(hand, lancer, elsewhere),
        "Placement(dawn-lancer, a1, c1)"
    );
    assert_eq!(cause("9 | . RAM", "end", "b9xb10 end"), "TowerDamage(0, 9)");
    assert_eq!(cause("5 | JARL witch", "end", "a5xb5 end"), "Damage(0, 6)");
    assert_eq!(
        cause("5 | . RAM", "end", "b5-b7 end"),
        "MissedThreat(Tower, b10)"
    );
}

#[test]
fn a_tower_that_a_catapult_destroys_is_blamed_on_the_turn_before() {
    let siege = |towers: &str| format!("ruleset: 3\n5 | . @witch1 LANCER\n 1 | {towers}");
    let (stay, unseat) = ("end", "c5xb5 end");
    assert_eq!(cause(&siege(". T1 . . T"), stay, unseat), "Shelled(b1)");
    assert_eq!(cause(&siege(". T1"), stay, unseat), "AllowedWin");
    assert_eq!(cause(&siege(". T"), stay, unseat), "MissedKill(b5)");
    // A shot that neither turn prevents explains nothing.
    assert_eq!(
        cause(&siege(". T1"), stay, "c5-c4 end"),
        "Placement(dawn-lancer, c5, c4)"
    );
}

#[test]
fn ground_is_a_cause_only_if_the_better_turn_holds_more_of_it() {
    let field = "ruleset: 3\n4 | @ * ^ @\n3 | . RAM";
    for (to, terrain) in [("a4", "Catapult"), ("b4", "Forest"), ("c4", "Hill")] {
        let expected = format!("MissedGround({terrain}, oakhead-ram, {to})");
        assert_eq!(cause(field, "end", &format!("b3-{to} end")), expected);
    }
    assert_eq!(
        cause("ruleset: 3\n4 | @ . @\n3 | . RAM", "b3-a4 end", "b3-c4 end"),
        "Placement(oakhead-ram, a4, c4)"
    );
}

#[test]
fn a_hill_counts_in_what_the_enemy_can_kill_and_a_forest_against_it() {
    let ruleset = Ruleset::Three;
    let stats = |id| ruleset.stats(Card::from_id(id).unwrap());
    let wound = stats("gryphon-rider").attack - stats("gate-warden").defence;
    let doom = |hill: &str, forest: &str, hp: u8| {
        let field = format!("ruleset: 3\n8 | rider\n5 | {hill}\n4 | {forest}WARDEN{hp}");
        cause(&field, "end", "a4-a2 end").starts_with("Exposed")
    };
    assert!(doom(".", "", wound) && !doom(".", "*", wound));
    assert!(doom("^", "", wound + 1) && !doom(".", "", wound + 1));
}

#[test]
fn a_missed_win_is_a_turning_point_and_every_better_turn_was_really_open() {
    let record: Record = BLITZ_WIN
        .replace("f9-h10xi10", "end north-resigns")
        .parse()
        .unwrap();
    let found = review(&record);
    assert_eq!(found, review(&record));
    let glanced = found.moments[1..].iter().zip(forecasts(&record));
    assert!(glanced.filter(|(shown, glance)| *shown != glance).count() <= SUSPECTS);
    assert_eq!(found.moments.len(), 10);

    let last = found.points.last().unwrap();
    assert_eq!((last.moment, last.better_chances), (9, 100));
    assert_eq!(last.cause, Cause::MissedWin(Ending::Towers));
    for point in &found.points {
        let charted = found.moments[point.moment].chances(point.view.side());
        assert_eq!(charted, point.played_chances);
        let mut game = Game::new(record.setup());
        let mut actions = record.actions().iter();
        while game.view(point.view.side()) != point.view {
            game.apply(*actions.next().unwrap()).unwrap();
        }
        for deed in &point.better.deeds {
            game.apply(deed.action).unwrap();
        }
        assert_ne!(game.public().to_move(), Some(point.view.side()));
    }
}

/// South's two wasted turns, as judged with these cards behind the one that North shows.
fn judged(south: &str, north: &str, loot: &str) -> Vec<(Variation, f32, f32, Cause)> {
    let record = format!(
        "ruleset: 1\nformat: standard\nloot: {loot}
         south: gate-warden banner-squire wellspring-healer oathbound-paladin {south}
         north: thunder-adept {north}
         end thunder-adept@c10 c10-c7 end end"
    );
    let reviewer = Reviewer::new(&record.parse().unwrap());
    let judge = |index: usize| {
        let (PlayedTurn { view, line, .. }, found) =
            (&reviewer.turns[index], reviewer.weigh(index, &GLANCE));
        let cause = Cause::between(view, line, &found.better);
        (found.better, found.played_chances, found.cost, cause)
    };
    vec![judge(0), judge(2)]
}

#[test]
fn a_turn_is_judged_by_what_its_player_could_see_and_by_nothing_else() {
    let mages =
        "cinder-pyromancer barrow-warlock reckless-apprentice winter-witch gate-warden oakhead-ram";
    let vikings =
        "gale-axeman fjord-reaver rimebeard-jarl wolfblood-huscarl marsh-trapper gryphon-rider";
    let (loot, other_loot) = (
        "whetstone fire-flask iron-rune",
        "iron-rune whetstone fire-flask",
    );
    let real = judged("dawn-lancer gryphon-rider oakhead-ram", mages, loot);
    let other_secrets = judged("dawn-lancer oakhead-ram gryphon-rider", vikings, other_loot);
    let other_hand = judged("gryphon-rider dawn-lancer oakhead-ram", mages, loot);
    assert_eq!(real, other_secrets);
    assert_ne!(real, other_hand);
}

#[test]
fn a_better_turn_neither_names_nor_uses_loot_that_was_still_hidden() {
    let position = "loot: fire-flask\n10 | . t\n6 | . . . . . witch . adept
                    5 | . . . . . . PYROMANCER g\n1 | . T";
    let game = diagram::parse(position).unwrap();
    let line = Variation::best(&game.view(Side::South), GLANCE.nodes);
    assert!(
        line.events()
            .any(|it| *it == Event::Looted(Side::South, None)),
        "{line:?}"
    );
    assert!(
        !line
            .deeds
            .iter()
            .any(|it| matches!(it.action, Action::UseItem(..)))
    );
}

#[test]
fn each_sides_worst_turn_is_kept_before_a_second_of_the_other_side() {
    let better = turns::split(&BLITZ_WIN.parse().unwrap()).remove(0).line;
    let costs = [0.5, 0.05, 0.4, 0.2, 0.3, 0.15];
    let appraisal = |(turn, cost): (usize, f32)| Appraisal {
        turn,
        side: Side::BOTH[turn % 2],
        better: better.clone(),
        played_chances: 0.0,
        better_chances: cost,
        cost,
        missed_win: false,
    };
    let appraisals: Vec<Appraisal> = costs.into_iter().enumerate().map(appraisal).collect();
    let kept = |least, most, deciding| {
        let kept = worst(&appraisals, least, most, deciding);
        Vec::from_iter(kept.iter().map(|it| it.turn))
    };
    assert_eq!(kept(COSTLY, MOST_POINTS, None), [0, 3, 2]);
    assert_eq!(kept(COSTLY, MOST_POINTS, Some(5)), [5, 0, 2]);
    assert_eq!(kept(COSTLY, MOST_POINTS, Some(1)), [0, 3, 2]);
    assert_eq!(kept(0.25, 9, None), [0, 2, 4]);
    assert!(kept(0.6, 9, None).is_empty());
}

/// North wins the tie-break, but only by a shot and a summon together.
const CLOSE_FINISH: &str = "
    ruleset: 2
    format: blitz
    south: oathbound-paladin gryphon-rider wyrmbane-ballista gate-warden wellspring-healer banner-squire dawn-lancer
    north: gryphon-rider gale-axeman winter-witch bearskin-berserker marsh-trapper fjord-reaver rimebeard-jarl
    loot: healing-draught whetstone fire-flask iron-rune
    gryphon-rider@f1 f1-f4 oathbound-paladin@h1
    gryphon-rider@e10 e10-e8 marsh-trapper@j10
    wyrmbane-ballista@c1 h1-h4xh5 c1-b3
    e8-c7xc6 j10-i9 winter-witch@h10
    b3-b6 h4-j5 f4-f6
    h10-f9 c7-b5xb6 bearskin-berserker@g10
    healing-draught@b6 j5-j8 b6xb5 f6-g5
    b5-c3 i9-i5 g10-h9
    j8-j10xi10 b6xb10 gate-warden@c1
    whetstone@h9 h9-i10xj10 i5-i2 c3-b2xb1
    c1-b3xb2 wellspring-healer@h1 g5-h3
    i2xi1 gale-axeman@a10 end";

#[test]
fn a_tie_break_that_takes_several_orders_is_foreseen() {
    let record = CLOSE_FINISH.parse().unwrap();
    let last = turns::split(&record).pop().unwrap();
    assert!(Variation::best(&last.view, GLANCE.nodes).wins());

    let found = review(&record);
    let south = found.moments.iter().map(|it| it.chances(Side::South));
    let south: Vec<u8> = south.collect();
    assert!(south[10] < 50, "South is lost after round 5: {south:?}");
    let deciding = found.points.last().unwrap();
    assert_eq!((deciding.moment, deciding.view.side()), (9, Side::South));
}
