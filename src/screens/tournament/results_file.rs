//! The final table, for a spreadsheet.

use bytes::Bytes;
use csv::{QuoteStyle, WriterBuilder};

use crate::arena::{Contest, Placing, Player, Score, TournamentDenial, TournamentView};
use crate::message::{File, Message};
use crate::screens::parts::safe;
use crate::text::{Lang, Named, fold, plain, tr};

/// Without it, some spreadsheets do not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: &str =
    "place name username seed points tie_break wins draws losses forfeits byes withdrawn";
const COUNTED: [Score; 5] = [
    Score::Win,
    Score::Draw,
    Score::Loss,
    Score::Forfeit,
    Score::Bye,
];

pub fn results_file(view: &TournamentView, lang: Lang) -> Result<Message, TournamentDenial> {
    let contest = view.contest.as_ref().filter(|contest| contest.is_over);
    let table = Bytes::from(csv(view, contest.ok_or(TournamentDenial::NotOver)?, lang));
    let file = File::new("results.csv", tr!(lang, "results-file-alt"), move || {
        table.clone()
    });
    Ok(Message::text(tr!(lang, "results-file", name = safe(view, lang))).file(file))
}

/// Every field is quoted, so that a spreadsheet that splits at semicolons cannot start a cell inside a name.
fn csv(view: &TournamentView, contest: &Contest, lang: Lang) -> Vec<u8> {
    let mut header: Vec<String> = COLUMNS.split(' ').map(String::from).collect();
    for round in 1..=contest.rounds.len() {
        header.extend([format!("round_{round}"), format!("opponent_{round}")]);
    }
    let mut file = Vec::from(BYTE_ORDER_MARK);
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::Always)
        .from_writer(&mut file);
    let table = contest.table();
    let rows = table
        .iter()
        .map(|placing| row(view, contest, placing, lang));
    for mut record in [header.clone()].into_iter().chain(rows) {
        record.resize(header.len(), String::new());
        writer
            .write_record(record)
            .expect("the records are alike, and go to memory");
    }
    drop(writer);
    file
}

fn row(view: &TournamentView, contest: &Contest, placing: &Placing, lang: Lang) -> Vec<String> {
    let name = |seed: usize| as_text(&view.players[seed].name(lang));
    let username = match &view.players[placing.seed] {
        Player::Person(person) => as_text(&person.username),
        _ => String::new(),
    };
    let tie_break = placing.tie_break.map(|quarters| f64::from(quarters) / 4.0);
    let mut row = vec![
        placing.place.to_string(),
        name(placing.seed),
        username,
        (placing.seed + 1).to_string(),
        (f64::from(placing.run.points) / 2.0).to_string(),
        tie_break.map(|it| it.to_string()).unwrap_or_default(),
    ];
    row.extend(COUNTED.map(|score| placing.run.count(score).to_string()));
    row.push(contest.exits[placing.seed].is_some().to_string());
    for outing in &placing.run.outings {
        let opponent = outing.against.map(|(seed, _)| name(seed));
        row.extend([outing.score.id().into(), opponent.unwrap_or_default()]);
    }
    row
}

/// A spreadsheet runs a cell that starts like a formula, in any width of letter, unless an apostrophe leads it.
fn as_text(name: &str) -> String {
    match fold(name).starts_with(['=', '+', '-', '@']) {
        true => format!("'{}", plain(name)),
        false => plain(name),
    }
}
