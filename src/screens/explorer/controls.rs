//! The explorer's controls. Each carries the whole query, so filters outlive paging and restarts.

use super::row::state_name;
use crate::arena::{BattleId, Bookmark, Findings, Query, SEARCH_LENGTH, Search, State};
use crate::game::Format;
use crate::message::{Button, Choice, Form, Menu, Style};
use crate::screens::Control;
use crate::screens::links::simulate_button;
use crate::screens::parts::{button, menu_button};
use crate::screens::token::{Fields, Token, tokens};
use crate::text::{Lang, Named, tr};

tokens! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum Explore {
        Show(via: Via, query: Query) = "show",
        Preview(battle: BattleId, query: Query) = "see",
        /// These two return to the list.
        Decline(battle: BattleId, query: Query) = "no",
        Cancel(battle: BattleId, query: Query) = "off",
        AskSearch(query: Query) = "ask",
        Searched(query: Query) = "typed",
    }
}

tokens! {
    /// Tells apart controls that lead to the same list, since Discord wants their ids to differ.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Via {
        Return = "go",
        Previous = "prev",
        Next = "next",
        Filter = "only",
        Format = "format",
        Mine = "mine",
        Sort = "sort",
        Clear = "all",
    }
}

fn show(via: Via, query: Query) -> Control {
    Control::Explore(Explore::Show(via, query))
}

/// The first page of a query that differs a little from this one.
fn changed(via: Via, query: &Query, change: impl FnOnce(&mut Query)) -> Control {
    let mut query = Query {
        from: None,
        ..query.clone()
    };
    change(&mut query);
    show(via, query)
}

pub fn door(lang: Lang) -> Button {
    button(show(Via::Return, Query::default()), lang, "button-battles").emoji("🔭")
}

pub(super) fn refresh(lang: Lang, query: &Query) -> Button {
    button(show(Via::Return, query.clone()), lang, "button-refresh")
}

pub(super) fn back(lang: Lang, query: &Query) -> Button {
    button(show(Via::Return, query.clone()), lang, "button-back")
}

/// One menu for the state, the format and the order, since a phone has no room for three.
pub(super) fn filters(lang: Lang, query: &Query) -> Menu {
    // A menu can have only one choice selected, so those in force are ticked instead.
    let choice = |control, label: String, is_on| {
        Choice::new(control, label).emoji(if is_on { "✅" } else { "▫️" })
    };
    let state = |state: Option<State>| {
        let label = state.map_or_else(
            || tr!(lang, "explorer-any-state"),
            |it| state_name(lang, it),
        );
        let control = changed(Via::Filter, query, |query| query.state = state);
        choice(control, label, query.state == state)
    };
    let format = |format: Option<Format>| {
        let label = format.map_or_else(|| tr!(lang, "explorer-any-format"), |it| it.name(lang));
        let control = changed(Via::Format, query, |query| query.format = format);
        choice(control, label, query.format == format)
    };
    let order = |(popular, key): (bool, &str)| {
        let control = changed(Via::Sort, query, |query| query.popular = popular);
        choice(control, tr!(lang, key), query.popular == popular)
    };
    let states = [None].into_iter().chain(State::ALL.map(Some));
    let formats = [None]
        .into_iter()
        .chain(Format::ALL.iter().copied().map(Some));
    let orders = [(false, "button-recent"), (true, "button-popular")];
    let choices = (states.map(state))
        .chain(formats.map(format))
        .chain(orders.map(order));
    Menu::new(Control::List(1), tr!(lang, "explorer-filter"), choices)
}

pub(super) fn paging(lang: Lang, query: &Query, found: &Findings) -> [Button; 4] {
    let turn = |via, from, key| button(changed(via, query, |query| query.from = from), lang, key);
    let search = Control::Explore(Explore::AskSearch(query.clone()));
    let mine = changed(Via::Mine, query, |query| query.mine = !query.mine);
    [
        turn(Via::Previous, found.previous, "button-previous").enabled(found.skipped > 0),
        turn(Via::Next, found.next, "button-next").enabled(found.next.is_some()),
        button(search, lang, "button-search"),
        button(mine, lang, "button-mine").style(match query.mine {
            true => Style::Primary,
            false => Style::Secondary,
        }),
    ]
}

pub(super) fn ways_on(lang: Lang, query: &Query) -> [Button; 3] {
    let everything = Query {
        popular: query.popular,
        ..Query::default()
    };
    [
        refresh(lang, query),
        match query.is_narrowed() {
            true => button(show(Via::Clear, everything), lang, "button-show-all"),
            false => simulate_button(lang),
        },
        menu_button(lang),
    ]
}

pub fn search_form(lang: Lang, query: &Query) -> Form {
    Form {
        id: Control::Explore(Explore::Searched(query.clone())).to_string(),
        title: tr!(lang, "explorer-search-title"),
        label: tr!(lang, "explorer-search-label"),
        placeholder: tr!(lang, "explorer-search-placeholder"),
        value: query.search.as_str().into(),
        multiline: false,
        required: false,
        max_length: SEARCH_LENGTH as u16,
    }
}

impl Token for Query {
    fn write(&self, fields: &mut Vec<String>) {
        self.format.write(fields);
        self.state.write(fields);
        self.mine.write(fields);
        self.popular.write(fields);
        self.from.write(fields);
        fields.push(self.search.as_str().into());
    }

    fn read(fields: &mut Fields<'_>) -> Option<Query> {
        Some(Query {
            format: Token::read(fields)?,
            state: Token::read(fields)?,
            mine: Token::read(fields)?,
            popular: Token::read(fields)?,
            from: Token::read(fields)?,
            search: Search::new(&String::read(fields)?),
        })
    }
}

impl Token for Bookmark {
    fn write(&self, fields: &mut Vec<String>) {
        self.battle.write(fields);
        self.skipped.write(fields);
    }

    fn read(fields: &mut Fields<'_>) -> Option<Bookmark> {
        Some(Bookmark {
            battle: Token::read(fields)?,
            skipped: Token::read(fields)?,
        })
    }
}

impl Token for State {
    fn write(&self, fields: &mut Vec<String>) {
        let tag = match self {
            State::Available => "open",
            State::InProgress => "live",
            State::Finished => "done",
        };
        fields.push(tag.into());
    }

    fn read(fields: &mut Fields<'_>) -> Option<State> {
        let tag = fields.next()?;
        State::ALL.into_iter().find(|state| state.encode() == tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_query_fits_a_control_and_comes_back_whole() {
        let battle = BattleId(1);
        let query = Query {
            format: (Format::ALL.iter().copied()).max_by_key(|format| format.id().len()),
            state: Some(State::Finished),
            mine: true,
            popular: true,
            from: Some(Bookmark {
                battle,
                skipped: u32::MAX,
            }),
            search: Search::new(&":😀:".repeat(40)),
        };
        assert_eq!(query.search.as_str(), ":😀:".repeat(10));
        let control = Control::Explore(Explore::Preview(battle, query));
        assert!(control.to_string().encode_utf16().count() <= 100);
        assert_eq!(Control::parse(&control.to_string()), Some(control));
    }
}
