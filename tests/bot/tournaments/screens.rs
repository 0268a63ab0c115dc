//! What a tournament's messages and pictures show.

use three_towers::game::{Card, Format, Side};
use three_towers::internal::arena::{
    Contest, Dealing, Occasion, Person, Place, Plan, Player, System, TournamentId, TournamentView,
    Venue, Verdict,
};
use three_towers::internal::clock::Time;
use three_towers::internal::message::{Message, Row};
use three_towers::internal::sandbox::{Permissions, Profile};
use three_towers::internal::screens::Restraint;
use three_towers::internal::screens::tournament::{self as screens, MENTIONS_A_POST};
use three_towers::internal::text::Lang;

use super::{Cup, press};
use crate::harness::World;

/// After this many rounds, with no bot. Its users' ids are as long as Discord's can be.
fn imagined(system: System, names: &[String], rounds: usize, lang: Lang) -> TournamentView {
    let mut contest = Contest::start(system, names.len(), None);
    let verdicts = [
        Verdict::Won(Side::South),
        Verdict::Won(Side::North),
        Verdict::Drawn,
    ];
    for round in 0..rounds {
        for number in 0..contest.open_round().len() {
            contest.decide(round, number, verdicts[(round + number) % 3]);
        }
    }
    let player = |(number, name): (u64, &String)| {
        let (id, name, username) = (u64::MAX - number, name.clone(), format!("user{number}"));
        Player::Person(Person { id, name, username })
    };
    let place = Place {
        guild: Some(1),
        channel: 2,
    };
    TournamentView {
        id: TournamentId(1),
        name: Some("*".repeat(40)),
        organiser: Some(u64::MAX),
        venue: Venue::new(place, lang),
        plan: Plan {
            system,
            format: Format::Standard,
            dealing: Dealing::default(),
            rated: true,
            rounds: None,
            most_players: system.most_players(),
            starts: None,
        },
        created: Time(0),
        sign_up_ends: Time(0),
        players: (0..).zip(names).map(player).collect(),
        emblems: Card::all().cycle().take(names.len()).collect(),
        contest: Some(contest),
        called_off: None,
        titles: Vec::new(),
    }
}

#[track_caller]
fn assert_fits(message: &Message) {
    assert!(
        message.content.encode_utf16().count() <= 2000,
        "{}",
        message.content
    );
    assert!(message.rows.len() <= Row::MAX_PER_MESSAGE);
    assert!(
        message
            .files
            .iter()
            .all(|file| !file.alt.is_empty() && !file.alt.ends_with('…'))
    );
}

#[test]
fn the_largest_fields_with_the_longest_names_fit_in_pages_that_show_everyone() {
    let no_files = Restraint {
        no_files: true,
        ..Restraint::default()
    };
    let name = |number: usize| format!("N{number:03}{}", "_".repeat(28));
    for (system, field, pages) in [
        (System::Swiss, 128, 8),
        (System::Knockout, 128, 9),
        (System::Knockout, 17, 3),
        (System::League, 16, 1),
    ] {
        let names: Vec<String> = (0..field).map(name).collect();
        for (rounds, lang) in [(0, Lang::English), (4, Lang::Spanish), (15, Lang::English)] {
            let mut view = imagined(system, &names, rounds, lang);
            let page = |page, in_words| screens::page(&view, u64::MAX, Some(page), in_words, lang);
            let (mut alts, mut words) = (String::new(), String::new());
            for number in 0..pages {
                let (picture, text) = (page(number, false), page(number, true));
                assert_fits(&picture);
                assert_fits(&text);
                alts += &picture.files[0].alt;
                words += &text.content;
            }
            assert!(
                names
                    .iter()
                    .all(|it| alts.contains(&it[..4]) && words.contains(&it[..4]))
            );
            assert_eq!(page(pages, true).content, page(pages - 1, true).content);
            assert_fits(&no_files.message(screens::board(&view), lang));

            let contest = view.contest.as_mut().unwrap();
            let round = contest.round();
            for pairing in contest.rounds[round].iter_mut() {
                pairing.battle = pairing.players().map(|_| "0000001".parse().unwrap());
            }
            let one_of_each = contest.rounds[round]
                .iter()
                .filter_map(|it| it.seeds().next());
            let to: Vec<_> = one_of_each.take(MENTIONS_A_POST).collect();
            assert_fits(&screens::announcement(
                &view,
                Occasion::Round(round),
                &to,
                lang,
            ));
            view.contest = None;
            assert_fits(&screens::board(&view));
            assert_fits(&screens::page(&view, 0, Some(0), false, lang));
        }
    }
}

#[test]
fn a_name_stays_text_in_the_results_file() {
    let names = [
        "=1+1", "+34", "-x", "@SUM(A1)", "＝1+1", "a\",\"=1", "b;=1", "Ñandú",
    ]
    .map(String::from);
    let view = imagined(System::Swiss, &names, 3, Lang::English);
    let file = screens::results_file(&view, Lang::English).unwrap().files[0].bytes();
    assert!(file.starts_with("\u{feff}\"place\",\"name\"".as_bytes()));
    let rows = csv::Reader::from_reader(&file[..]).into_records();
    let rows: Vec<csv::StringRecord> = rows.map(Result::unwrap).collect();
    let mut written: Vec<&str> = rows.iter().map(|row| &row[1]).collect();
    written.sort();
    assert_eq!(
        written,
        [
            "'+34",
            "'-x",
            "'=1+1",
            "'@SUM(A1)",
            "'＝1+1",
            "a\",\"=1",
            "b;=1",
            "Ñandú"
        ]
    );
    assert!(
        rows.iter()
            .flatten()
            .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
    );
}

#[tokio::test]
async fn a_tournament_is_followed_from_the_menu_to_a_trophy() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Swiss", 4, &[]).await;
    let (first, reader) = (
        &cup.players[0],
        world.user(Profile::new("Lea").locale("es-ES")),
    );
    for command in ["menu", "play"] {
        let answer = cup.players[1]
            .command(command, &[])
            .await
            .unwrap()
            .message();
        assert!(
            answer.contains("**Friday Cup** · Sign-up: 4 of 128"),
            "{answer}"
        );
    }
    cup.start().await;
    let post = cup.shows("Round 1 of 2").await;
    assert!(
        post.file("standings.png")
            .unwrap()
            .alt
            .contains("4) P4: 0 (0)")
    );
    let mut watching = press(&reader, &post, "Watch").await;
    assert_eq!(watching.panel.menus().next().unwrap().choices.len(), 2);
    assert!(
        watching
            .press("Torneo")
            .await
            .file("standings.png")
            .is_some()
    );
    let text = watching.press("Texto").await;
    assert!(text.files.is_empty() && text.contains("Tabla: puntos (desempate)"));

    cup.favourites_win(0).await;
    cup.favourites_win(1).await;
    let end = cup.shows("P1 is the champion").await;
    assert!(
        end.file("podium.png")
            .unwrap()
            .alt
            .contains("1) P1; 2) P2; 3) P3")
    );
    assert!(
        press(&reader, &end, "CSV")
            .await
            .panel
            .file("results.csv")
            .is_some()
    );
    let profile = first.command("profile", &[]).await.unwrap().message();
    assert!(profile.contains("🥇 Friday Cup · 4 players"), "{profile}");
    let last = cup.players[3]
        .command("profile", &[])
        .await
        .unwrap()
        .message();
    assert!(!last.contains("Trophies"));
    let list = reader
        .command("tournament list", &[])
        .await
        .unwrap()
        .message();
    assert!(list.contains("**Friday Cup** · 🥇 P1"), "{list}");
    let mut past = crate::harness::Player::new(&reader, list);
    past.choose("Friday Cup").await;
    let podium = past.press("Podio").await;
    assert!(podium.contains("P1 gana el torneo") && podium.file("podium.png").is_some());
}

#[tokio::test]
async fn where_pictures_may_not_be_posted_the_bracket_is_in_words() {
    let world = World::start().await;
    let cup = Cup::open(&world, "Knockout", 3, &[]).await;
    cup.shows("**3** of 128").await;
    (world.sandbox.channel()).set_bot_permissions(Permissions::USUAL - Permissions::ATTACH_FILES);
    cup.start().await;
    let post = cup.shows("Semi-finals: P1 has a bye; P2 vs P3.").await;
    assert!(post.files.is_empty());
}
