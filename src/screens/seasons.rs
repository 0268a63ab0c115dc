//! A season's table, past champions, and the announcement of a season's end.

use super::links::season_button;
use super::parts::{GOLD, button, countdown, dotted, lines, menu_button, paging, safe, small};
use super::rankings::{extent, leaderboard_button, place_mark};
use super::{Control, SeasonControl};
use crate::arena::{
    Champions, POINTS_FOR_DRAW, POINTS_FOR_WIN, Player, Season, SeasonEnd, SeasonScore, SeasonTable,
};
use crate::message::{Button, Choice, Embed, Menu, Message};
use crate::text::{Lang, Named, clip, escape, tr};

/// With a longer name, a line of the table would wrap on a phone.
const NAME_IN_LINE: usize = 14;

pub fn final_table(season: Season) -> Control {
    Control::Season(SeasonControl::Table(Some(season), 0))
}

fn champions_button(lang: Lang) -> Button {
    let champions = Control::Season(SeasonControl::Champions(0));
    button(champions, lang, "button-champions").emoji("👑")
}

pub fn table(table: &SeasonTable, lang: Lang) -> Message {
    let own = table.own.as_ref();
    let line = |score: &SeasonScore| {
        let is_own = own.is_some_and(|own| own.place == score.place);
        score_line(score, lang) + if is_own { " 👈" } else { "" }
    };
    let is_shown = |own: &SeasonScore| table.scores.iter().any(|it| it.place == own.place);
    let below = own.filter(|own| !is_shown(own)).map(line);
    let rows = match table.scores.is_empty() {
        true => tr!(lang, "season-empty"),
        false => lines(table.scores.iter().map(line).chain(below)),
    };
    let state = match table.is_over {
        true => tr!(lang, "season-final"),
        false => tr!(lang, "season-ends", when = countdown(table.season.end())),
    };
    let page = (table.pages > 1).then(|| extent(table.page, table.pages, table.players, lang));
    let points = tr!(
        lang,
        "season-points-key",
        win = POINTS_FOR_WIN,
        draw = POINTS_FOR_DRAW
    );
    let embed = Embed {
        title: tr!(lang, "season-title", season = table.season.name(lang)),
        description: lines([state, rows]),
        colour: Some(GOLD),
        footer: lines([points, page.unwrap_or_default()]),
        ..Embed::default()
    };
    let to = |page| Control::Season(SeasonControl::Table(Some(table.season), page));
    Message::default()
        .embed(embed)
        .buttons(paging(table.page, table.page + 1 < table.pages, to, lang))
        .buttons([
            champions_button(lang),
            leaderboard_button(lang),
            menu_button(lang),
        ])
}

pub fn champions(champions: &Champions, lang: Lang) -> Message {
    let line = |(season, champion): &(Season, Option<SeasonScore>)| {
        let player = champion.as_ref().map_or(&Player::Departed, |it| &it.player);
        let points = champion.as_ref().map(|it| points(it, lang));
        let name = format!("**{}**", safe(player, lang));
        dotted([season.name(lang), name, points.unwrap_or_default()])
    };
    let embed = Embed {
        title: tr!(lang, "champions-title"),
        description: match champions.seasons.is_empty() {
            true => tr!(lang, "champions-empty"),
            false => lines(champions.seasons.iter().map(line)),
        },
        colour: Some(GOLD),
        ..Embed::default()
    };
    let seasons = champions.seasons.iter();
    let tables = seasons.map(|&(season, _)| Choice::new(final_table(season), season.name(lang)));
    Message::default()
        .embed(embed)
        .menu(Menu::new(
            Control::List(0),
            tr!(lang, "champions-pick"),
            tables,
        ))
        .buttons(paging(
            champions.page,
            champions.has_more,
            |page| Control::Season(SeasonControl::Champions(page)),
            lang,
        ))
        .buttons([
            season_button(lang),
            leaderboard_button(lang),
            menu_button(lang),
        ])
}

pub fn announcement(end: &SeasonEnd) -> Message {
    let lang = end.lang;
    let champion = end.podium.first().filter(|top| top.place == 1);
    let champion = champion.map(|top| tr!(lang, "season-champion", name = safe(&top.player, lang)));
    let content = lines([
        tr!(lang, "season-over", season = end.season.name(lang)),
        champion.unwrap_or_default(),
        lines(end.podium.iter().map(|score| score_line(score, lang))),
        small(tr!(lang, "season-afresh", count = end.players)),
    ]);
    let table = button(final_table(end.season), lang, "button-final-table");
    Message::text(content).buttons([table, champions_button(lang)])
}

fn score_line(score: &SeasonScore, lang: Lang) -> String {
    let (wins, losses, draws) = (score.wins, score.losses, score.draws);
    dotted([
        format!("{} **{}**", place_mark(score.place), points(score, lang)),
        escape(&clip(&score.player.name(lang), NAME_IN_LINE)),
        tr!(
            lang,
            "record-short",
            wins = wins,
            losses = losses,
            draws = draws
        ),
    ])
}

fn points(score: &SeasonScore, lang: Lang) -> String {
    tr!(lang, "season-points", count = score.points)
}
