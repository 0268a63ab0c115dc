//! The one menu under the board. With the buttons that select, it reaches every legal order.

use std::collections::HashSet;

use super::attacks::Prospect;
use super::options::Options;
use super::selection::Selection;
use super::{Panel, PlayedIn};
use crate::message::{Choice, Menu};
use crate::screens::parts::dotted;
use crate::screens::{Control, Focus, Page};
use crate::sort::Sort;
use crate::text::{Named, tr};

/// In the order in which a placeholder names them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Attacks,
    Squares,
    Items,
}

impl Panel<'_> {
    /// If its choices are too many, the last turns the page.
    pub(super) fn order_menu(&self, options: &Options, wanted: u8) -> Menu {
        let all = self.choices(options);
        if all.is_empty() && options.selection != Selection::Nothing {
            // It holds the menu's place, so that no other row moves.
            return self.piece_menu(None);
        }
        let per_page = Menu::MAX_CHOICES - usize::from(all.len() > Menu::MAX_CHOICES);
        let pages: Vec<_> = all.chunks(per_page).collect();
        let shown = usize::from(wanted) % pages.len().max(1);
        let page = pages.get(shown).copied().unwrap_or_default();
        let onward = (pages.len() > 1).then(|| {
            let next = (shown + 1) % pages.len();
            let label = tr!(
                self.lang,
                "menu-next-page",
                title = self.menu_title(options, pages[next]),
                page = next + 1,
                pages = pages.len()
            );
            Choice::new(self.goto(Page::Board(options.focus, 0, next as u8)), label).emoji("➡️")
        });
        let left = self.game().orders_left();
        let left = left.map(|count| tr!(self.lang, "orders-left", count = count));
        let placeholder = dotted([self.menu_title(options, page), left.unwrap_or_default()]);
        let choices = page.iter().map(|(_, choice)| choice.clone());
        Menu::new(Control::List(0), placeholder, choices.chain(onward))
    }

    fn choices(&self, options: &Options) -> Vec<(Section, Choice)> {
        let is_about_one = options.is_chosen() || options.focus == Focus::Hand;
        // An item that would do nothing is legal too, but is kept out of the way.
        let lists_idle = is_about_one
            || options.focus == Focus::Army
            || matches!(self.played_in, PlayedIn::Solo(..));
        let (mut struck, mut aimed) = (HashSet::new(), HashSet::new());
        let mut ranked: Vec<(u8, &Prospect)> = Vec::new();
        for prospect in &options.prospects {
            let is_own = options.selection == Selection::Unit(prospect.unit);
            let rank = match prospect.aim() {
                _ if is_about_one && !is_own => continue,
                Some(aim) => match (struck.insert(prospect.unit), aimed.insert(aim)) {
                    (true, _) => 0,
                    (_, true) => 1,
                    _ if is_own => 2,
                    _ => continue,
                },
                None if !prospect.harms.is_empty() => 1,
                None if lists_idle || !prospect.is_idle() => 4,
                None => continue,
            };
            ranked.push((rank, prospect));
        }
        let prospects = ranked.into_iter().map(|(rank, prospect)| {
            let section = match prospect.is_strike() {
                true => Section::Attacks,
                false => Section::Items,
            };
            (rank, (section, self.attack_choice(prospect)))
        });
        let squares = options.destinations.iter();
        let squares = squares.map(|to| (3, (Section::Squares, self.destination_choice(to))));
        let mut all: Vec<_> = prospects.chain(squares).collect();
        all.order_by_key(|&(rank, _)| rank);
        all.into_iter().map(|(_, choice)| choice).collect()
    }

    fn menu_title(&self, options: &Options, page: &[(Section, Choice)]) -> String {
        let lang = self.lang;
        let mut sections: Vec<Section> = page.iter().map(|&(section, _)| section).collect();
        sections.order_by(Ord::cmp);
        sections.dedup();
        let name = self.selected_card(options.selection);
        let name = name.map(|card| card.short_name(lang)).unwrap_or_default();
        dotted(sections.iter().map(|section| match section {
            Section::Attacks => tr!(lang, "menu-attack"),
            Section::Items => tr!(lang, "menu-item"),
            Section::Squares if options.selection.unit().is_none() => {
                tr!(lang, "menu-summon", name = name.as_str())
            }
            Section::Squares if sections.len() > 1 => tr!(lang, "menu-move"),
            Section::Squares => format!("{} ({name})", tr!(lang, "menu-move")),
        }))
    }
}
