//! A program written against release 0.1.0, which uses every export of `game` and `ai`.
//! Never edit it: if it stops compiling or passing, so do other people's programs.

// Signatures are spelled out, since they are what is pinned.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use three_towers::ai::{Level, plan};
use three_towers::game::{
    Ability, Action, BySide, Card, Cards, Class, Condition, Deck, DeckError, Effect, Ending, Event,
    Figure, Forecast, Format, Game, Harm, Item, Items, Kind, LootError, NotationError, Outcome,
    Piece, PlayerView, PublicView, Record, RecordError, Refusal, Ruleset, Setup, Side, Square,
    Squares, Starter, Stats, Step, Strike, Target, Trigger, Zones,
};

const HEADER: &str = "\
ruleset: 2
format: standard
south: dawn-lancer gate-warden banner-squire gryphon-rider wellspring-healer oathbound-paladin wyrmbane-ballista
north: cinder-pyromancer thunder-adept barrow-warlock reckless-apprentice winter-witch oathbound-paladin wolfblood-huscarl
loot: whetstone fire-flask iron-rune
";

fn at(square: &str) -> Square {
    square.parse().unwrap()
}

fn card(id: &str) -> Card {
    Card::from_id(id).unwrap()
}

fn action(word: &str) -> Action {
    word.parse().unwrap()
}

fn after(actions: &str) -> Game {
    let record: Record = format!("{HEADER}{actions}").parse().unwrap();
    record.replay().unwrap()
}

fn words(things: impl IntoIterator<Item = impl Display>) -> String {
    let words: Vec<String> = things.into_iter().map(|it| it.to_string()).collect();
    words.join(" ")
}

/// What every exported type is.
trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {{
        fn check<T: Plain + $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

#[test]
fn types_implement_their_traits() {
    implement!(Card, Class, Ending, Format, Item, Kind, Level, Ruleset, Side, Square, Starter: Copy + Ord + Hash);
    implement!(Ability, Action, Condition, Deck, Effect, Event, Figure, Harm: Copy + Eq + Hash);
    implement!(Outcome, Piece, Stats, Step, Strike, Target, Trigger: Copy + Eq + Hash);
    implement!(BySide<u8>, Cards, Items, Squares: Copy + Default + Eq + Hash);
    implement!(Game, PlayerView, PublicView, Setup: Eq + Hash);
    implement!(Zones: Default + Eq + Hash);
    implement!(Record: Eq + Display);
    implement!(Forecast: Sized);
    implement!(DeckError, LootError, Refusal: Copy + Eq + Error);
    implement!(NotationError, RecordError: Eq + Error);
    implement!(Cards: ExactSizeIterator<Item = Card> + FromIterator<Card>);
    implement!(Squares: ExactSizeIterator<Item = Square> + FromIterator<Square>);
}

/// The list starts with these variants, which have these ids.
macro_rules! starts {
    ($type:ident: $($variant:ident $id:literal),+) => {
        let _: fn($type) -> &'static str = $type::id;
        let all: &'static [$type] = $type::ALL;
        assert!(all.starts_with(&[$($type::$variant),+]));
        assert_eq!([$($type::$variant.id()),+], [$($id),+]);
    };
}

/// The variants cast to 0, 1, 2… and compare in that order.
macro_rules! ascend {
    ($type:ident: $($variant:ident),+) => {
        assert!([$($type::$variant),+].is_sorted());
        assert!([$($type::$variant as u8),+].into_iter().zip(0..).all(|(a, b)| a == b));
    };
}

#[test]
fn lists_keep_their_order_and_ids() {
    starts!(Class: Knight "knight", Viking "viking", Archer "archer", Mage "mage");
    starts!(Ending: Towers "towers", RoundLimit "round-limit", Idle "idle", Resignation "resignation", Agreement "agreement");
    starts!(Format: Standard "standard", Blitz "blitz", Daily "daily");
    starts!(Item: HealingDraught "healing-draught", IronRune "iron-rune", Whetstone "whetstone", FireFlask "fire-flask");
    starts!(Level: Random "random", Squire "squire", Knight "knight", Warlord "warlord");
    starts!(Starter: Crown "crown", Raiders "raiders", Greenwood "greenwood", Ashen "ashen");
    ascend!(Class: Knight, Viking, Archer, Mage);
    ascend!(Ending: Towers, RoundLimit, Idle, Resignation, Agreement);
    ascend!(Format: Standard, Daily, Blitz);
    ascend!(Item: HealingDraught, IronRune, Whetstone, FireFlask);
    ascend!(Level: Random, Squire, Knight, Warlord);
    ascend!(Ruleset: One, Two);
    ascend!(Side: South, North);
    ascend!(Starter: Crown, Raiders, Greenwood, Ashen);
    assert_eq!(Format::from_id("daily"), Some(Format::Daily));
    assert_eq!(Item::from_id("iron-rune"), Some(Item::IronRune));
    assert_eq!(Level::from_id("knight"), Some(Level::Knight));
    assert_eq!(Starter::from_id("ashen"), Some(Starter::Ashen));
    assert_eq!(Side::from_id("north"), Some(Side::North));
}

#[test]
fn sides() {
    const BOTH: [Side; 2] = Side::BOTH;
    const SCORES: BySide<u8> = BySide::new(1, 2);
    let score = |side| match side {
        Side::South => 1,
        Side::North => 2,
    };
    let ids: [&'static str; 2] = BOTH.map(Side::id);
    assert_eq!(ids, ["south", "north"]);
    assert_eq!(Side::South.opponent(), Side::North);
    assert_eq!(BySide::from_fn(score), SCORES);
    let mut names = BySide::from([String::new(), "Ana".into()]);
    names[Side::South] = "Bo".into();
    assert_eq!(words(BOTH.map(|side| &names[side])), "Bo Ana");
}

#[test]
fn squares() {
    const H5: Square = Square::new(7, 4).unwrap();
    const PLACE: (u8, u8, usize, u8) = (H5.file(), H5.rank(), H5.index(), Square::PER_ROW);
    const HOME: [Squares; 2] = [
        Squares::towers(Side::South),
        Squares::first_row(Side::North),
    ];
    const FACTS: [bool; 2] = [Squares::GOBLINS.contains(H5), Squares::NONE.is_empty()];
    assert_eq!((PLACE, FACTS), ((7, 4, 47, 10), [true; 2]));
    assert_eq!(format!("{H5} {H5:?}"), "h5 h5");
    assert_eq!(Square::new(10, 0), None);
    assert_eq!(
        "k1".parse::<Square>(),
        Err(NotationError::Square("k1".into()))
    );
    assert!(at("j1") < at("a2"));
    assert_eq!(H5.distance(at("a1")), 11_u8);
    assert_eq!(words(H5.within(1_u8)), "h4 g5 i5 h6");
    assert_eq!(words(at("d4").sight()), "d1 d2 d3 e4 f4 d5 d6");
    assert_eq!(words(Squares::ROCKS), "c4 g4 d7 h7");
    assert_eq!(words(Squares::GOBLINS), "h5 c6");
    assert_eq!(words(HOME[0]), "b1 e1 i1");
    assert_eq!(words(Squares::towers(Side::North)), "b10 f10 i10");
    assert_eq!(words(HOME[1]), "a10 b10 c10 d10 e10 f10 g10 h10 i10 j10");
    assert_eq!(Squares::ALL.len(), 100);

    let mut set: Squares = Squares::from(at("a1")).grown(1_u8);
    set |= H5.into();
    assert_eq!(words(set), "a1 b1 a2 h5");
    assert_eq!(words(set & HOME[0]), "b1");
    assert_eq!(words((set | HOME[0]) - Squares::GOBLINS), "a1 b1 e1 i1 a2");
}

#[test]
fn cards_and_decks() {
    fn listed(cards: impl ExactSizeIterator<Item = Card> + Clone + Send + 'static) -> usize {
        cards.len()
    }
    let _: fn(Card) -> &'static str = Card::id;
    let _: fn(&Deck) -> &[Card] = Deck::cards;
    const SIZES: [usize; 2] = [Deck::SIZE, Deck::HAND];
    let [lancer, rider, witch] = ["dawn-lancer", "gryphon-rider", "winter-witch"].map(card);
    assert!(listed(Card::all()) >= 24 && lancer < rider);
    assert_eq!((lancer.index(), lancer.class()), (1_usize, Class::Knight));
    assert!(rider.flies() && !lancer.flies() && witch.has_active() && !lancer.has_active());
    assert_eq!(Card::from_id("lancer"), None);

    let mut set = Cards::default();
    assert!(set.is_empty());
    set.insert(witch);
    set.insert(rider);
    set.insert(lancer);
    set.remove(rider);
    assert!(set.contains(witch));
    assert_eq!(Vec::from_iter(set), [lancer, witch]);

    let deck: Deck = Starter::Crown.deck();
    assert_eq!((Deck::new(deck.cards()), SIZES), (Ok(deck), [7, 5]));
    assert_eq!(Deck::new(&[witch]), Err(DeckError::Size(1_usize)));
    assert_eq!(Deck::new(&[witch; 7]), Err(DeckError::Repeated(witch)));
}

#[test]
fn abilities() {
    let ability: &'static Ability = card("dawn-lancer").ability();
    let Ability {
        id, trigger, steps, ..
    } = *ability;
    let (id, steps): (&'static str, &'static [Step]) = (id, steps);
    let Step { whom, what, .. } = steps[0];
    assert_eq!(trigger, Trigger::AttackBonus(Condition::Moved(3_u8)));
    assert_eq!((id, whom, what), ("charge", Target::Itself, Effect::Attack));
    let flask: Step = Item::FireFlask.step();
    assert_eq!(flask.whom, Target::EnemiesWithin(2_u8));

    let abilities = || Card::all().map(Card::ability);
    let steps = || abilities().flat_map(|ability| ability.steps);
    for trigger in [
        Trigger::Passive,
        Trigger::AttackBonus(Condition::Distant(3_u8)),
        Trigger::AttackBonus(Condition::AgainstTower),
        Trigger::AttackBonus(Condition::Wounded),
        Trigger::AfterAttack,
        Trigger::Attacked,
        Trigger::Kill,
        Trigger::Death,
        Trigger::EndOfTurn,
        Trigger::Active,
    ] {
        assert!(abilities().any(|it| it.trigger == trigger), "{trigger:?}");
    }
    for whom in [
        Target::Foe,
        Target::EnemiesBesideFoe,
        Target::EnemiesInLine,
        Target::AlliesWithin(2_u8),
        Target::MostWoundedAlly,
    ] {
        assert!(steps().any(|step| step.whom == whom), "{whom:?}");
    }
    for what in [
        Effect::Hit(2_u8),
        Effect::PiercingHit,
        Effect::Heal,
        Effect::Defence,
        Effect::Energy,
        Effect::Penetration,
        Effect::Lethality,
        Effect::Slow,
        Effect::Stun,
        Effect::Fly,
    ] {
        assert!(steps().any(|step| step.what == what), "{what:?}");
    }
}

#[test]
fn rulesets_and_formats() {
    const NEWEST: Ruleset = Ruleset::CURRENT;
    const ALL: &[Ruleset] = Ruleset::ALL;
    assert!(ALL.starts_with(&[Ruleset::One, Ruleset::Two]) && ALL.contains(&NEWEST));
    assert_eq!(Ruleset::from_number(1_u8), Some(Ruleset::One));
    assert_eq!(Ruleset::from_number(0), None);

    let (two, blitz) = (Ruleset::Two, Format::Blitz);
    let stats: Stats = two.stats(card("dawn-lancer"));
    let Stats {
        cost,
        hp,
        attack,
        defence,
        range,
        speed,
        power,
        ..
    } = stats;
    let numbers: [u8; 7] = [cost, hp, attack, defence, range, speed, power];
    assert_eq!(numbers, [5, 8, 4, 2, 1, 4, 2]);
    assert!(Stats::is_melee(&stats) && two.goblin().is_melee());
    let numbers: [u8; 3] = [two.number(), two.tower_hp(blitz), two.round_limit(blitz)];
    assert_eq!(numbers, [2, 4, 6]);
    assert_eq!(two.starting_energy(blitz, Side::North), 14_u16);

    let loot = |format: Format| words(format.loot().map(Item::id));
    assert_eq!(
        loot(blitz),
        "healing-draught iron-rune whetstone fire-flask"
    );
    assert_eq!(
        (blitz.orders_per_turn(), blitz.north_item()),
        (Some(3_u8), None)
    );
    for format in [Format::Standard, Format::Daily] {
        assert_eq!(loot(format), "iron-rune whetstone fire-flask");
        assert_eq!(format.orders_per_turn(), None);
        assert_eq!(format.north_item(), Some(Item::HealingDraught));
    }
}

#[test]
fn actions() {
    let (from, to, target) = (at("h1"), at("h4"), at("h5"));
    let strike = |via: Option<Square>, with: Strike| Action::Strike {
        from,
        via,
        with,
        target,
    };
    for (action, word) in [
        (Action::Summon(card("dawn-lancer"), from), "dawn-lancer@h1"),
        (Action::UseItem(Item::Whetstone, to), "whetstone@h4"),
        (Action::Move { from, to }, "h1-h4"),
        (strike(Some(to), Strike::Attack), "h1-h4xh5"),
        (strike(None, Strike::Ability), "h1!h5"),
        (Action::EndTurn, "end"),
        (Action::Timeout, "timeout"),
        (Action::Resign(Side::North), "north-resigns"),
        (Action::Draw, "draw"),
    ] {
        assert_eq!(
            (action.to_string(), word.parse()),
            (word.into(), Ok(action))
        );
    }
    let charge = action("h1-h4xh5");
    assert_eq!((charge.orders(), charge.stand()), (Some(from), Some(to)));
    let fault = |word: &str| word.parse::<Action>().unwrap_err();
    assert_eq!(fault("x@a1"), NotationError::Name(String::from("x")));
    assert_eq!(fault("stop"), NotationError::Shape(String::from("stop")));
    assert_eq!(fault("a1-a0"), NotationError::Square(String::from("a0")));
}

#[test]
fn setups() {
    let _: fn(&Setup) -> &[Item] = Setup::loot;
    let (two, daily) = (Ruleset::Two, Format::Daily);
    let decks = [Starter::Crown.deck(), Starter::Ashen.deck()];
    let loot = [Item::FireFlask, Item::IronRune, Item::Whetstone];
    let setup: Result<Setup, LootError> = Setup::new(two, daily, decks, &loot);
    assert_eq!(setup, Setup::new(two, daily, BySide::from(decks), &loot));
    let setup = setup.unwrap();
    assert_eq!((setup.ruleset(), setup.format()), (two, daily));
    assert_eq!(
        (setup.deck(Side::North), setup.loot()),
        (decks[1], &loot[..])
    );
    assert!(Setup::new(two, Format::Blitz, decks, &loot).is_err());

    let dice = || ChaCha8Rng::seed_from_u64(1);
    let dealt: Setup = Setup::deal(two, daily, decks, &mut dice());
    assert_eq!(
        dealt,
        Setup::deal(two, daily, BySide::from(decks), &mut dice())
    );
    let shuffled = Side::BOTH.map(|side| dealt.deck(side));
    assert_eq!(Setup::new(two, daily, shuffled, dealt.loot()), Ok(dealt));

    // A program that follows the newest ruleset names the loot in the same way.
    let loot: Vec<Item> = daily.loot().collect();
    let newest = Setup::new(Ruleset::CURRENT, daily, decks, &loot).unwrap();
    assert_eq!(Game::new(&newest).public().ruleset(), Ruleset::CURRENT);
}

#[test]
fn records() {
    let _: for<'a> fn(&'a Record, &str) -> Option<&'a str> = Record::header;
    let _: fn(&Record) -> &[Action] = Record::actions;
    const LARGEST: usize = Record::MAX_BYTES;
    let read: Result<Record, RecordError> = Record::from_bytes(HEADER.as_bytes());
    let setup: &Setup = read.as_ref().unwrap().setup();
    let record = Record::new(setup.clone(), [Action::EndTurn]);
    assert_eq!(record, Record::new(setup.clone(), vec![Action::EndTurn]));
    assert_eq!(record, Record::new(setup.clone(), record.actions()));
    let record: Record = record.with_header("date", "today");
    assert_eq!((record.header("date"), LARGEST), (Some("today"), 1 << 20));
    let text = format!("{HEADER}date: today\n\nend  # round 1, South\n");
    assert_eq!((record.to_string(), text.parse()), (text, Ok(record)));

    let fault: RecordError = format!("{HEADER}end a1-a2").parse::<Record>().unwrap_err();
    assert_eq!(
        (fault.action(), fault.line()),
        (Some(2_usize), Some(6_usize))
    );
    let late = Record::new(setup.clone(), [Action::Draw, Action::Draw]);
    let replayed: Result<Game, RecordError> = late.replay();
    assert!(replayed.unwrap_err().to_string().starts_with("action 2: "));
}

#[test]
fn games_and_what_a_player_sees() {
    let _: fn(&Game, Side) -> &[Card] = Game::library;
    let _: fn(&Game) -> &[Item] = Game::loot;
    let _: fn(&PlayerView) -> &PublicView = PlayerView::public;
    let mut game: Game = Game::new(HEADER.parse::<Record>().unwrap().setup());
    let applied: Result<(), Refusal> = game.apply(action("dawn-lancer@h1"));
    assert_eq!(applied, Ok(()));
    let hand: Cards = game.hand(Side::South);
    assert_eq!((hand.len(), game.loot()[0]), (4, Item::Whetstone));
    assert_eq!(game.library(Side::North)[1], card("wolfblood-huscarl"));

    let view: PlayerView = game.view(Side::South);
    assert!(view.is_to_move() && view.public() == game.public());
    assert_eq!((view.side(), view.hand()), (Side::South, hand));
    let library: Cards = game.library(Side::South).iter().copied().collect();
    assert_eq!(view.library(), library);
    let imagined: Game = view.imagine(&mut ChaCha8Rng::seed_from_u64(1));
    assert_eq!(imagined.view(Side::South), view);

    let (legal, mut listed): (Vec<Action>, _) = (game.legal_actions(), vec![Action::Draw]);
    game.list_actions(&mut listed);
    assert_eq!((&listed[1..], &view.legal_actions()), (&legal[..], &legal));
    let mut orders: Vec<Action> = Vec::new();
    game.public().list_orders(at("h1"), &mut orders);
    assert!(legal.iter().filter(|it| it.orders().is_some()).eq(&orders));
}

#[test]
fn what_everyone_sees() {
    let game = after("dawn-lancer@h1 h1-h4xh5 whetstone@h4");
    let (view, south): (&PublicView, _) = (game.public(), Side::South);
    assert_eq!(
        (view.ruleset(), view.format()),
        (Ruleset::Two, Format::Standard)
    );
    assert_eq!((view.round(), view.round_limit()), (1_u8, 20_u8));
    assert_eq!(
        (view.to_move(), view.outcome()),
        (Some(south), None::<Outcome>)
    );
    assert_eq!(view.orders_left(), None::<u8>);
    assert_eq!(view.standing(south), [3_u16, 27, 8]);
    assert_eq!(view.hp_on(Squares::GOBLINS), 4_u16);
    assert_eq!(view.stats(Kind::Tower).hp, 9);
    assert_eq!(view.stats(Kind::Goblin), Ruleset::Two.goblin());

    let witch = card("winter-witch");
    let sets: [(Squares, &str); 7] = [
        (view.units(south), "h4"),
        (view.towers(south), "b1 e1 i1"),
        (view.goblins(), "c6"),
        (view.enemies(south), "c6 b10 f10 i10"),
        (view.summon_squares(south), "a1 c1 d1 f1 g1 h1 j1"),
        (view.threats(south), "c5 b6 c6 d6 c7"),
        (
            view.aim(witch, at("c2"), Strike::Attack),
            "c1 a2 b2 d2 e2 f2 c3",
        ),
    ];
    for (squares, wanted) in sets {
        assert_eq!(words(squares), wanted);
    }
    let reach: Squares = view.reach(at("h4"));
    assert!(reach.contains(at("h6")) && !reach.contains(at("h8")));
    assert_eq!(view.empty().len(), 88);

    let pieces: Vec<(Square, &Piece)> = view.pieces().collect();
    let lancer: &Piece = view.piece(at("h4")).unwrap();
    assert_eq!((pieces.len(), pieces[3]), (8, (at("h4"), lancer)));
    let Piece {
        kind,
        side,
        hp,
        defence,
        bonus_attack,
        cooldown,
        slow,
        stunned,
        spent,
        ..
    } = *lancer;
    assert_eq!((kind, side), (Kind::Unit(card("dawn-lancer")), Some(south)));
    assert_eq!(
        [hp, defence, bonus_attack, cooldown, slow],
        [8_u8, 2, 2, 0, 0]
    );
    assert!(!stunned && spent && !Piece::is_ready(lancer));
    let kinds = [kind, Kind::Tower, Kind::Goblin];
    let ids: [&'static str; 3] = kinds.map(Kind::id);
    assert!(ids == ["dawn-lancer", "tower", "goblin"] && kinds.is_sorted());
    assert_eq!(
        kinds.map(Kind::card),
        [Some(card("dawn-lancer")), None, None]
    );

    let _: fn(&Zones) -> &[Card] = Zones::graveyard;
    let zones: &Zones = view.zones(south);
    assert_eq!((zones.energy(), zones.graveyard().len()), (7_u16, 0));
    assert_eq!((zones.hand_size(), zones.library_size()), (4_u8, 2_u8));
    assert!(!zones.was_idle() && !zones.is_out_of_time());
    let (pouch, exile): (Items, Items) = (zones.pouch(), zones.exile());
    assert!(pouch.is_empty() && exile.contains(Item::Whetstone));
    let used = exile.iter();
    assert!(used.clone().chain(used).eq([Item::Whetstone; 2]));
}

/// Takes every event apart, with the type of each of its parts.
fn tell(event: Event) -> String {
    let who = |figure: Figure| {
        let Figure {
            kind, side, square, ..
        } = figure;
        let (kind, _, square): (Kind, Option<Side>, Square) = (kind, side, square);
        format!("{}@{square}", kind.id())
    };
    let gains = |unit, what: &str, amount: u8| format!("{} {what} {amount}", who(unit));
    match event {
        Event::Summoned(unit) => format!("{} arrives", who(unit)),
        Event::Moved(unit, to) => format!("{} to {}", who(unit), Square::to_string(&to)),
        Event::Struck(by, Strike::Attack, on) => format!("{} attacks {}", who(by), who(on)),
        Event::Struck(by, Strike::Ability, on) => format!("{} aims at {}", who(by), who(on)),
        Event::UsedItem(unit, item) => format!("{} uses {}", who(unit), Item::id(item)),
        Event::Hit {
            by,
            on,
            absorbed,
            wound,
        } => gains(
            by,
            &format!("hits {}", who(on)),
            u8::saturating_add(absorbed, wound),
        ),
        Event::Died { by, victim } => format!("{} kills {}", who(by), who(victim)),
        Event::Healed(unit, amount) => gains(unit, "heals", amount),
        Event::Shielded(unit, amount) => gains(unit, "shielded", amount),
        Event::Sharpened(unit, amount) => gains(unit, "sharpened", amount),
        Event::Slowed(unit, amount) => gains(unit, "slowed", amount),
        Event::Stunned(unit) => format!("{} stunned", who(unit)),
        Event::GainedEnergy(side, energy @ 0_u8..) => format!("{} +{energy}", Side::id(side)),
        Event::Drew(side) => format!("{} draws", Side::id(side)),
        Event::Looted(side, item) => format!("{} loots {:?}", Side::id(side), item.map(Item::id)),
        Event::Returned(side, card) => format!("{} regains {}", Side::id(side), Card::id(card)),
        Event::TimedOut(side) => format!("{} is late", Side::id(side)),
        Event::TurnBegan(side, round @ 0_u8..) => format!("{} in {round}", Side::id(side)),
        Event::Ended(Outcome { winner, by, .. }) => {
            format!("{:?} by {}", winner.map(Side::id), Ending::id(by))
        }
        other => format!("{other:?}"),
    }
}

#[test]
fn events_and_forecasts() {
    let _: fn(&Forecast) -> &[Event] = Forecast::events;
    let _: fn(&Forecast) -> &PublicView = Forecast::after;
    let (mut game, charge) = (after("dawn-lancer@h1"), action("h1-h4xh5"));
    let forecast: Forecast = game.view(Side::South).forecast(charge).unwrap();
    let events: Vec<Event> = game.play(charge).unwrap();
    assert_eq!(
        Vec::from_iter(events.iter().copied().map(tell)),
        [
            "dawn-lancer@h1 to h4",
            "dawn-lancer@h4 attacks goblin@h5",
            "dawn-lancer@h4 hits goblin@h5 4",
            "dawn-lancer@h4 kills goblin@h5",
            "south +1",
            "south loots Some(\"whetstone\")",
        ]
    );
    assert_eq!(events.iter().position(Event::reveals), Some(5));
    assert_eq!(forecast.events()[5], Event::Looted(Side::South, None));
    assert_eq!(forecast.after().goblins(), game.public().goblins());

    let harms: Vec<Harm> = forecast.harms();
    assert_eq!(harms, Harm::tally(&events));
    assert_eq!(harms, Harm::tally(events.iter().skip(1)));
    let Harm {
        on,
        absorbed,
        wound,
        fatal,
        ..
    } = harms[0];
    assert_eq!((on.side, absorbed, wound, fatal), (None, 0_u8, 4_u8, true));

    let rest = ["timeout", "north-resigns"].map(|word| game.play(action(word)).unwrap());
    assert_eq!(
        Vec::from_iter(rest.concat().into_iter().map(tell)),
        [
            "south is late",
            "north in 1",
            "Some(\"south\") by resignation"
        ]
    );
}

#[test]
fn refusals() {
    let refused = |before: &str, word: &str, why: Refusal| {
        assert_eq!(after(before).play(action(word)), Err(why), "{word}");
    };
    let (lancer, witch) = ("dawn-lancer@h1", "end winter-witch@d10");
    let poor = Refusal::TooLittleEnergy {
        cost: 4_u8,
        energy: 3_u16,
    };
    refused("draw", "end", Refusal::GameOver);
    refused(
        "",
        "winter-witch@a1",
        Refusal::NotInHand(card("winter-witch")),
    );
    refused("dawn-lancer@h1 gate-warden@a1", "gryphon-rider@c1", poor);
    refused("", "dawn-lancer@a2", Refusal::NotFirstRow(at("a2")));
    refused("", "dawn-lancer@b1", Refusal::Occupied(at("b1")));
    refused(lancer, "whetstone@h1", Refusal::NotInPouch(Item::Whetstone));
    refused("", "a1-a2", Refusal::NoUnit(at("a1")));
    refused("dawn-lancer@h1 h1-h2", "h2-h3", Refusal::Spent(at("h2")));
    refused(lancer, "h1-a9", Refusal::OutOfReach(at("a9")));
    refused(witch, "d10-d9xc6", Refusal::RangedMoved);
    refused(lancer, "h1xh2", Refusal::NoEnemy(at("h2")));
    refused(lancer, "h1xh5", Refusal::OutOfRange(at("h5")));
    refused(lancer, "h1xc6", Refusal::NotFacing(at("c6")));
    refused("dawn-lancer@c1", "c1xc6", Refusal::BehindRock(at("c6")));
    refused(lancer, "h1!h5", Refusal::NoActive(card("dawn-lancer")));
    let waiting = after("").view(Side::North).forecast(Action::EndTurn);
    assert_eq!(waiting.err(), Some(Refusal::NotYourTurn));
    for why in [Refusal::Stunned(at("a1")), Refusal::CoolingDown(at("a1"))] {
        assert!(why.to_string().contains("a1"));
    }
}

#[test]
fn the_computer_plays_a_turn_at_every_level_on_every_ruleset() {
    let _: fn(&PlayerView, Level, u64) -> Vec<Action> = plan;
    let decks = [Starter::Raiders.deck(), Starter::Greenwood.deck()];
    for ruleset in [Ruleset::One, Ruleset::Two, Ruleset::CURRENT] {
        for level in [Level::Random, Level::Squire, Level::Knight, Level::Warlord] {
            let dice = &mut ChaCha8Rng::seed_from_u64(2);
            let mut game = Game::new(&Setup::deal(ruleset, Format::Blitz, decks, dice));
            while game.public().to_move() == Some(Side::South) {
                let turn = plan(&game.view(Side::South), level, 7);
                assert!(!turn.is_empty());
                turn.into_iter().for_each(|it| game.apply(it).unwrap());
            }
            assert_eq!(plan(&game.view(Side::South), level, 7), []);
        }
    }
}
