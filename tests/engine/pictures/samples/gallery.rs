//! A sample of every kind of still picture.

use three_towers::game::{BySide, Card, Class, Event, Game, Item, Record, Ruleset, Side, Starter};
use three_towers::internal::arena::{Title, TitleGroup};
use three_towers::internal::mission::{Chapter, Mission};
use three_towers::internal::render::{
    Battlefield, Berth, Board, Bracket, CampaignMap, CardFace, ChancesChart, Chip, DeckSheet,
    Deeds, Excerpt, Hand, Heading, Ladder, Land, Medallist, MissionBanner, Plan, Plaque, Podium,
    RatingChart, Rung, Sheet, Standings, StandingsRow, Still, Stop, Subject, Summary, TitleList,
    Welcome,
};
use three_towers::internal::text::{Lang, Named};

use super::{
    LONG_BATTLES, THEMES, battlefields, boards, falls, plate, record, terrain_boards, turns,
};

/// The public result of a recorded battle.
pub fn summary(name: &str, lang: Lang) -> Summary {
    summary_of(&record(name), lang)
}

pub fn summary_of(record: &Record, lang: Lang) -> Summary {
    let mut game = Game::new(record.setup());
    let play = |&action| game.play(action).unwrap();
    let events: Vec<Event> = record.actions().iter().flat_map(play).collect();
    Summary {
        view: game.public().clone(),
        left: Side::South,
        viewer: None,
        plates: BySide::from_fn(|side| plate(side, lang)),
        titles: BySide::new(Some(lang.format("title-flower-of-chivalry", None)), None),
        deeds: BySide::from_fn(|side| Deeds::of(side, &events)),
        decks: BySide::from_fn(|side| record.setup().deck(side).cards().to_vec()),
        reason: lang.format("ending-towers", None),
        parting: Some((Side::North, lang.format("rival-ragna-redbraid-lost", None))),
        name: "Emberfall".into(),
        length: "14 · 9 min".into(),
        lang,
    }
}

pub fn ladder(lang: Lang) -> Ladder {
    let rung = |(id, name, wins, losses): (_, &str, _, _)| Rung {
        id,
        name: name.into(),
        wins,
        losses,
    };
    let rungs = [
        ("pip-the-squire", "Pip the Squire", 1, 0),
        ("grub-the-goblin-chief", "Grub the Goblin Chief", 128, 345),
        ("sister-maud", "Sister Maud", 2, 1),
        ("ragna-redbraid", "Ragna Redbraid", 0, 2),
        ("sir-aldous", "Sir Aldous", 0, 0),
        ("wren-of-the-wood", "Wren of the Wood", 0, 0),
        ("morwen-the-pale", "Morwen the Pale", 0, 0),
        ("the-iron-warlord", "The Iron Warlord", 0, 1),
    ];
    Ladder {
        rungs: rungs.map(rung).into(),
        highlighted: 3,
        lang,
    }
}

/// The campaign's map at its start and near its end, and a banner from each chapter.
fn campaign(lang: Lang) -> Vec<Box<dyn Still>> {
    let name = |mission: &Mission| lang.format(&format!("mission-{}", mission.id), None);
    let stars = |mission: &Mission| (mission.number() % 4) as u8;
    let map = |next: usize| {
        let stop = |mission: &Mission| Stop {
            number: mission.number(),
            name: name(mission),
            rival: mission.rival.id(),
            stars: stars(mission) * u8::from(mission.number() < next),
            is_next: mission.number() == next,
        };
        let land = |chapter: Chapter| Land {
            theme: chapter.0,
            name: lang.format(&format!("chapter-{}", chapter.id()), None),
            opens_at: (chapter.missions().all(|it| it.number() > next))
                .then(|| chapter.stars_to_open()),
            stops: chapter.missions().map(stop).collect(),
        };
        let lands = Chapter::all().map(land).collect();
        Box::new(CampaignMap { lands, lang }) as _
    };
    let banner = |mission: &Mission| {
        Box::new(MissionBanner {
            theme: mission.chapter().0,
            name: name(mission),
            rival: mission.rival.id(),
            rival_name: lang.format(&format!("rival-{}", mission.rival.id()), None),
            stars: stars(mission),
            lang,
        }) as _
    };
    let finales = Chapter::all().filter_map(|chapter| chapter.missions().last());
    let maps = [1, Mission::all().len()].map(map);
    maps.into_iter().chain(finales.map(banner)).collect()
}

/// A plan of orders, and the two kinds of excerpt.
fn reframed(lang: Lang) -> [Box<dyn Still>; 3] {
    let turn = turns(&record(LONG_BATTLES[0]), lang).swap_remove(4);
    let events = turn.steps.iter().flat_map(|step| &step.events);
    let [whole, ..] = terrain_boards(THEMES[0], lang);
    let card = CardFace {
        subject: Subject::Goblin,
        ruleset: Ruleset::CURRENT,
        lang,
    };
    [
        Box::new(Plan::new(turn.start, events)),
        Box::new(Excerpt::ranks(whole, 1..=5)),
        Box::new(Excerpt::card(card)),
    ]
}

/// A full page of the standings and of a bracket, and the podium with and without its medallists.
fn tournament(lang: Lang) -> [Box<dyn Still>; 4] {
    let player = |seed: usize| plate(Side::BOTH[seed % 2], lang);
    let (title, alt) = (
        || "Friday Cup".to_owned(),
        || "A sample tournament".to_owned(),
    );
    let heading = || Heading {
        title: title(),
        detail: lang.format("tournament-finished", None),
    };
    let chips = [
        Chip::Won,
        Chip::Drawn,
        Chip::Lost,
        Chip::Forfeited,
        Chip::Rested,
    ];
    let row = |seed: usize| StandingsRow {
        place: 113 + seed,
        player: player(seed),
        chips: chips.into_iter().cycle().skip(seed).take(15).collect(),
        points: "14½".into(),
        tie_break: "128¾".into(),
        is_withdrawn: seed > 13,
    };
    let berths = |seed: usize| match seed % 3 {
        0 => [Berth::Through(player(0)), Berth::Out(player(1))],
        1 => [Berth::Through(player(1)), Berth::Bye],
        _ => [Berth::Waiting(player(0)), Berth::Open],
    };
    let round = |count| {
        let name = lang.format("tournament-quarter-finals", None);
        (name, (0..count).map(berths).collect())
    };
    let medallist = |(place, emblem)| Medallist {
        place,
        player: player(place),
        emblem,
    };
    let podium = |places: &[usize]| Podium {
        title: title(),
        caption: lang.format("system-knockout", None),
        medallists: places
            .iter()
            .copied()
            .zip(Card::all())
            .map(medallist)
            .collect(),
        alt: alt(),
        lang,
    };
    [
        Box::new(Standings {
            heading: heading(),
            rows: (0..16).map(row).collect(),
            rounds: 15,
            alt: alt(),
            lang,
        }),
        Box::new(Bracket {
            heading: heading(),
            rounds: [8, 4, 2, 1].map(round).into(),
            alt: alt(),
            lang,
        }),
        Box::new(podium(&[])),
        Box::new(podium(&[1, 2, 3, 3])),
    ]
}

pub fn subjects() -> impl Iterator<Item = Subject> {
    let items = Item::ALL.iter().copied().map(Subject::Item);
    let cards = Card::all().map(Subject::Card);
    cards.chain([Subject::Goblin, Subject::Tower]).chain(items)
}

/// Every kind of still picture, in each of its states.
pub fn gallery(lang: Lang) -> Vec<Box<dyn Still>> {
    let ruleset = Ruleset::CURRENT;
    let mut gallery: Vec<Box<dyn Still>> = vec![Box::new(Welcome { lang })];
    for (number, mut board) in boards(lang).into_iter().enumerate().step_by(23) {
        if number % 5 == 4 {
            board.marks.threats = board.view.threats(board.bottom);
        }
        gallery.push(Box::new(board));
    }
    for board in battlefields(lang).into_iter().step_by(97) {
        gallery.push(Box::new(board));
    }
    for theme in THEMES {
        gallery.extend(terrain_boards(theme, lang).map(|board| Box::new(board) as _));
        let [shot, blow] = falls(theme, lang);
        let bottom = Side::North;
        let to_order = Board {
            viewer: Some(Side::South),
            ..blow.clone()
        };
        let boards = [shot, Board { bottom, ..blow }, to_order];
        gallery.extend(boards.map(|board| Box::new(board) as _));
    }
    for &map in Ruleset::Three.maps() {
        gallery.push(Box::new(Battlefield { map, lang }));
    }
    gallery.push(Box::new(ladder(lang)));
    gallery.extend(tournament(lang));
    gallery.extend(campaign(lang));
    gallery.extend(reframed(lang));
    for subject in subjects() {
        gallery.push(Box::new(CardFace {
            subject,
            ruleset,
            lang,
        }));
    }
    let in_class = |class| Card::all().filter(move |card| card.class() == class);
    for subjects in [
        Card::all().map(Subject::Card).collect(),
        in_class(Class::Viking).map(Subject::Card).collect(),
        subjects().skip(Card::all().len()).collect(),
    ] {
        let title = lang.format("game-title", None);
        gallery.push(Box::new(Sheet {
            subjects,
            title,
            ruleset,
            lang,
        }));
    }
    for (size, starter) in [0, 2, 5, 7].into_iter().zip(Starter::ALL.iter().rev()) {
        let (name, cards) = (starter.name(lang), starter.deck().cards()[..size].to_vec());
        gallery.push(Box::new(Hand {
            cards: cards.clone(),
            ruleset,
            energy: 4,
            selected: cards.get(1).copied(),
            lang,
        }));
        gallery.push(Box::new(DeckSheet {
            name,
            cards,
            ruleset,
            lang,
        }));
    }
    for &group in TitleGroup::ALL {
        let plaque = |(title, row): (Title, u32)| {
            let count = [("count", title.deed().number())].into_iter().collect();
            Plaque {
                art: title.art(),
                name: title.name(lang),
                deed: lang.format(&format!("title-{}-deed", title.id()), Some(&count)),
                is_earned: row != 1,
                is_worn: row == 0,
                progress: Some((40, 100)),
            }
        };
        let titles = Title::all().filter(|title| title.group() == group);
        gallery.push(Box::new(TitleList {
            plaques: titles.zip(0..).map(plaque).collect(),
            alt: "A group of titles".into(),
        }));
    }
    for (name, viewer) in [
        (LONG_BATTLES[0], None),
        (LONG_BATTLES[0], Some(Side::South)),
        (LONG_BATTLES[0], Some(Side::North)),
        (LONG_BATTLES[1], Some(Side::South)),
        (LONG_BATTLES[3], None),
        ("blitz-round-limit-draw", None),
    ] {
        gallery.push(Box::new(Summary {
            viewer,
            left: viewer.unwrap_or(Side::South),
            ..summary(name, lang)
        }));
    }
    for (turns, marked) in [(1, vec![]), (5, vec![1, 2, 3]), (40, vec![38, 39, 40])] {
        let moment = |turn: u8| (turn.div_ceil(2), 50 + turn - turn % 4 * 9);
        gallery.push(Box::new(ChancesChart {
            plates: BySide::from_fn(|side| plate(side, lang)),
            bottom: Side::BOTH[usize::from(turns % 2)],
            moments: (0..=turns).map(moment).collect(),
            marked: marked.into_iter().zip([100, 60, 0]).collect(),
            lang,
        }));
    }
    for battles in [0, 1, 12, 3000] {
        let rating = |n: i32| 1500 + n / 8 + n * n * 37 % 61;
        gallery.push(Box::new(RatingChart {
            player: plate(Side::North, lang),
            ratings: (0..battles).map(rating).collect(),
            peak: (0..battles).map(rating).max().unwrap_or(0),
            provisional: battles < 20,
            lang,
        }));
    }
    gallery
}
