//! The campaign's missions: their files, their goals and feats, and how hard they are.

use std::collections::HashSet;
use std::mem::discriminant;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use three_towers::game::{Action, Class, Item, Side, Terrain};
use three_towers::internal::ai::Rival;
use three_towers::internal::mission::{
    Aspirant, Chapter, Failure, MOST_STARS, Mission, Run, Standing, Verdict,
};

const FEATS: &str = "feat: no losses\nfeat: by round 1";

fn parse(rows: &str, terms: &str) -> Result<Mission, String> {
    let text = format!("ruleset: 3\n{rows}\n---\nrival: the-iron-warlord\n{terms}");
    Mission::parse(Path::new("1-draft.txt"), &text)
}

fn played<'a>(mission: &'a Mission, orders: &str) -> Run<'a> {
    let mut run = Run::new(mission);
    for order in orders.split_whitespace() {
        run.order(order.parse().unwrap()).unwrap();
    }
    run
}

fn verdict(rows: &str, goal: &str, orders: &str) -> Option<Verdict> {
    let mission = parse(rows, &format!("goal: {goal}\nrounds: 2\n{FEATS}")).unwrap();
    played(&mission, orders).verdict()
}

fn wins(player: Aspirant, mission: &Mission, games: u64) -> u64 {
    let won = |&seed: &u64| {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        player.play(mission, dice).stars() > 0
    };
    (0..games).filter(won).count() as u64
}

#[test]
fn every_recorded_win_earns_every_star_with_its_last_order() {
    for mission in Mission::all() {
        let mut run = Run::new(mission);
        for &action in &mission.win {
            let given = run.order(action);
            assert_eq!(given, Ok(()), "{mission:?}, {action}: see `lab mission`");
        }
        assert_eq!(run.stars(), MOST_STARS, "{mission:?}: see `lab mission`");
    }
}

#[test]
fn the_campaign_has_eight_rivals_and_every_theme_goal_terrain_class_and_item() {
    let all = Mission::all();
    assert!(all.len() <= 25, "one menu lists them all");
    assert!(Chapter::all().all(|chapter| chapter.missions().count() >= 4));
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(|it| &it.id)).len(),
        all.len()
    );
    assert!(HashSet::<Rival>::from_iter(all.iter().map(|it| it.rival)).len() >= 8);
    let goals = HashSet::<_>::from_iter(all.iter().map(|it| discriminant(&it.goal)));
    assert_eq!(goals.len(), 6);

    for &terrain in Terrain::ALL {
        let has_it = |it: &Mission| !it.start.public().map().squares(terrain).is_empty();
        assert!(all.iter().any(has_it), "{terrain:?}");
    }
    for &class in Class::ALL {
        let fields_it = |it: &Mission| {
            let own = it.start.public().pieces().map(|(_, piece)| piece);
            let own = own.filter(|piece| piece.side == Some(Side::South));
            own.filter_map(|piece| piece.kind.card())
                .any(|card| card.class() == class)
        };
        assert!(all.iter().any(fields_it), "{class:?}");
    }
    for &item in Item::ALL {
        let mut actions = all.iter().flat_map(|it| &it.win);
        let is_used = actions.any(|it| matches!(*it, Action::UseItem(used, _) if used == item));
        assert!(is_used, "no recorded win uses {item:?}");
    }
}

#[test]
fn each_chapter_takes_some_feats_and_can_be_reached_past_an_unwon_mission_in_each_before() {
    let (mut missions, mut chapters) = (0, 0);
    for chapter in Chapter::all() {
        let needed = chapter.stars_to_open();
        assert!(needed <= 3 * (missions - chapters) && (needed > missions || chapters == 0));
        missions += chapter.missions().count() as u32;
        chapters += 1;
    }
}

/// A sample of what `lab campaign` measures. The last chapter's rival thinks too long for it.
#[test]
fn the_weak_player_wins_the_first_chapter_and_random_play_not_the_second() {
    let [first, second] = [0, 1].map(|at| Chapter::all().nth(at).unwrap());
    for mission in first.missions() {
        assert!(wins(Aspirant::Weak, mission, 30) > 15, "{mission:?}");
    }
    for mission in second.missions() {
        assert!(wins(Aspirant::Random, mission, 60) < 3, "{mission:?}");
    }
}

#[test]
fn a_tower_or_a_unit_must_fall_by_the_end_of_the_players_last_turn() {
    let rows = "10 | t t\n9 | RAM\n5 | squire1 LANCER\n1 | . . . . . . . . . T";
    let late = Some(Err(Failure::OutOfRounds));
    assert_eq!(verdict(rows, "take a10", "a9xa10"), Some(Ok(())));
    assert_eq!(verdict(rows, "take a10", "a9-b9xb10"), None);
    assert_eq!(verdict(rows, "take a10", "end end"), late);
    assert_eq!(verdict(rows, "defeat banner-squire", "b5xa5"), Some(Ok(())));
    assert_eq!(verdict(rows, "defeat banner-squire", "a9xa10"), None);
}

#[test]
fn the_odds_are_beaten_only_with_the_last_tower() {
    let rows = "10 | t t\n9 | RAM\n5 | . . . . . . . . jarl reaver\n1 | T";
    assert_eq!(verdict(rows, "odds", "a9xa10"), None);
    assert_eq!(verdict(rows, "odds", "a9xa10 end a9-b9xb10"), Some(Ok(())));
    let overrun = "10 | t\n9 | . . . . . . . . . RAM\n2 | jarl reaver\n1 | T1";
    assert_eq!(verdict(overrun, "odds", "end"), Some(Err(Failure::Overrun)));
}

#[test]
fn a_tower_is_held_through_the_rivals_last_turn() {
    let held = |hp, orders| {
        let rows = format!("10 | t\n2 | squire\n1 | T{hp} . . . . . . . . T");
        verdict(&rows, "hold a1", orders)
    };
    assert_eq!(held(7, "end"), None);
    assert_eq!(held(7, "end end"), Some(Ok(())));
    assert_eq!(held(6, "end end"), Some(Err(Failure::WardLost)));
}

#[test]
fn only_the_named_unit_crosses_and_it_must_live() {
    let rows = "10 | t\n6 | . . . jarl\n5 | SQUIRE1 LANCER\n1 | . . . . . . . . . T";
    let crossed = |orders| verdict(rows, "cross banner-squire to a8 b8", orders);
    assert_eq!(crossed("a5-a8"), Some(Ok(())));
    assert_eq!(crossed("b5-b8"), None);
    assert_eq!(crossed("a5-c6 end"), Some(Err(Failure::WardLost)));
}

#[test]
fn each_feat_counts_its_own_deeds() {
    use Standing::{Broken, Met, Short};
    let rows = "10 | t\n7 | squire1 healer1 warden1\n5 | . PYROMANCER . . . . . . . ADEPT1
                4 | . . . . . . . . . g\n2 | lancer\n1 | T";
    for (feat, before, orders, after) in [
        ("kills 4", Short(0, 4), "b5!b7", Short(3, 4)),
        ("kills 3", Short(0, 3), "b5!b7", Met),
        ("blow 3", Short(0, 1), "b5!a7", Short(0, 1)),
        ("blow 3", Short(0, 1), "b5!b7", Met),
        ("defeat gate-warden", Short(0, 1), "b5!a7", Short(0, 1)),
        ("defeat gate-warden", Short(0, 1), "b5!b7", Met),
        ("by round 1", Met, "end", Broken),
        ("by round 2", Met, "end", Met),
        ("no losses", Met, "b5!b7 end", Broken),
        ("unhurt thunder-adept", Met, "b5!b7 end", Broken),
        ("unhurt cinder-pyromancer", Met, "b5!b7 end", Met),
        ("towers whole", Met, "end", Broken),
    ] {
        let terms = format!("goal: take a10\nrounds: 5\nfeat: {feat}\nfeat: no losses");
        let mission = parse(rows, &terms).unwrap();
        assert_eq!(played(&mission, "").standings()[0], before, "{feat}");
        let run = played(&mission, orders);
        assert_eq!((run.standings()[0], run.stars()), (after, 0), "{feat}");
    }
}

#[test]
fn a_win_has_a_star_and_one_more_for_each_feat() {
    let terms = format!("goal: take a10\nrounds: 3\n{FEATS}");
    let mission = parse("10 | t t\n9 | RAM\n1 | T", &terms).unwrap();
    assert_eq!(played(&mission, "a9xa10").stars(), 3);
    assert_eq!(played(&mission, "end a9xa10").stars(), 2);
}

#[test]
fn a_sentry_waits_until_it_can_strike() {
    let rows = "10 | t\n8 | . . . . jarl\n3 | . . . . HEALER3\n1 | T";
    let stays = |sentries: &str, orders| {
        let terms = format!("goal: take a10\nrounds: 5\n{FEATS}\n{sentries}");
        let mission = parse(rows, &terms).unwrap();
        let run = played(&mission, orders);
        run.public().piece("e8".parse().unwrap()).is_some()
    };
    assert!(!stays("", "end end"));
    assert!(stays("sentries: e8", "end e3-e4 end"));
    assert!(!stays("sentries: e8", "e3-e5 end"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let rows = "10 | t\n5 | RAM jarl\n1 | T";
    for (terms, cause) in [
        ("goal: take b10", "line 7: b10 has no tower of the rival's"),
        ("goal: hold a10", "a10 has no tower of the player's"),
        ("goal: defeat oakhead-ram", "north has no oakhead-ram"),
        ("goal: cross ram to a9", "\"ram\" is not a card"),
        ("goal: cross oakhead-ram to a5", "met from the start"),
        ("goal: odds", "half as many cards again"),
        ("goal: deck", "a whole deck"),
        ("goal: win", "a goal is take SQUARE"),
        ("", "no `goal:` line"),
        (
            "goal: take a10\nrounds: 16",
            "\"16\" is not a number from 1 to 15",
        ),
        (
            "goal: take a10\ngoal: take a10",
            "line 8: \"goal\" is there twice",
        ),
        ("goal: take a10\nfeat: kills 1", "two `feat:` lines"),
        ("goal: take a10\nfeat: style", "a feat is by round N"),
        (
            "goal: take a10\nsentries: a5",
            "a5 has no unit of the rival's",
        ),
        ("goal: take a10\nwin: a5-z9", "z9"),
        (
            "goal: take a10\nprize: gold",
            "\"prize\" is no part of a mission",
        ),
    ] {
        let error = parse(rows, &format!("{terms}\nrounds: 3\n{FEATS}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let misnamed = Mission::parse(Path::new("Draft.txt"), "").unwrap_err();
    assert!(misnamed.contains("NUMBER-ID.txt"), "{misnamed}");
}
