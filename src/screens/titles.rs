//! A player's titles, and what other screens say about them.

use super::links::titles_button;
use super::parts::{clipped, dotted, joined, lines, menu_button, small};
use super::rankings::profile_button;
use super::{Control, TitleControl};
use crate::arena::{
    BattleView, Cabinet, DuelView, Honours, Player, Showing, Title, TitleGroup, Withheld,
};
use crate::game::Side;
use crate::message::{Button, Choice, Field, Menu, Message, Row, Style};
use crate::render::{Picture, Plaque, TitleList};
use crate::text::{Lang, Named, tr};

/// More would wrap on a phone.
const GROUPS_PER_ROW: usize = 3;
/// However many arrive at once, a result then gives them two lines at most.
const NAMED: usize = 3;
/// So many fit one line of a profile.
const NAMED_IN_PROFILE: usize = 2;

/// The viewer's own titles, a group at a time.
pub struct TitlesPage<'a> {
    pub cabinet: &'a Cabinet,
    /// With none, that of the next title.
    pub group: Option<TitleGroup>,
    pub in_words: bool,
    /// A direct message has no other profile to go back to.
    pub is_in_server: bool,
    pub lang: Lang,
}

impl TitlesPage<'_> {
    pub fn message(&self) -> Message {
        let (cabinet, lang) = (self.cabinet, self.lang);
        let next = cabinet.next().map(|next| next.title.group());
        let group = self.group.or(next).unwrap_or(TitleGroup::Battles);
        let shown = (cabinet.titles.iter().copied()).filter(|it| it.title.group() == group);
        let shown: Vec<Showing> = shown.collect();
        let worn = (cabinet.worn).map(|it| tr!(lang, "titles-worn", title = it.name(lang)));
        let heading = dotted(
            [format!("🎖️ **{}**", count(cabinet, lang))]
                .into_iter()
                .chain(worn),
        );
        let text = lines([heading, small(rule(group, lang))]);
        let words = lines(shown.iter().map(|showing| in_words(showing, lang)));
        let mut message = match self.in_words {
            true => Message::text(lines([text, words])),
            false => {
                let picture = self.picture(&shown).file();
                Message::text(text).file(picture.or_else(move || Message::text(words.clone())))
            }
        };
        message = message.menu(self.wardrobe(group, &shown));
        let tab = |&other: &TitleGroup| {
            let label = tr!(lang, format!("titles-group-{}", other.id()));
            let tab = Button::new(Control::Titles(TitleControl::Show(Some(other))), label);
            match other == group {
                true => tab.style(Style::Primary),
                false => tab,
            }
        };
        for row in TitleGroup::ALL.chunks(GROUPS_PER_ROW) {
            message = message.buttons(row.iter().map(tab));
        }
        let profile = self.is_in_server.then(|| profile_button(lang));
        message.buttons(profile.into_iter().chain([menu_button(lang)]))
    }

    fn picture(&self, shown: &[Showing]) -> TitleList {
        let lang = self.lang;
        let plaque = |showing: &Showing| Plaque {
            art: showing.title.art(),
            name: showing.title.name(lang),
            deed: deed(showing.title, lang),
            is_earned: showing.earned.is_some(),
            is_worn: self.cabinet.worn == Some(showing.title),
            progress: showing.progress,
        };
        let spoken = |showing: &Showing| {
            let earned = showing.earned.map(|_| tr!(lang, "titles-earned"));
            let about = joined([task(showing, lang)].into_iter().chain(earned), ". ");
            format!("{}: {about}.", showing.title.name(lang))
        };
        TitleList {
            plaques: shown.iter().map(plaque).collect(),
            alt: joined(shown.iter().map(spoken), " "),
        }
    }

    /// The titles of this group that can be worn and, if one is, the way to wear none.
    fn wardrobe(&self, group: TitleGroup, shown: &[Showing]) -> Menu {
        let (lang, worn) = (self.lang, self.cabinet.worn);
        let wear = |title| Control::Titles(TitleControl::Wear(group, title));
        let earned = shown.iter().filter(|it| it.earned.is_some()).map(|it| {
            Choice::new(wear(Some(it.title)), it.title.name(lang))
                .describe(deed(it.title, lang))
                .emoji("🎖️")
                .selected(worn == Some(it.title))
        });
        let none = worn.map(|_| Choice::new(wear(None), tr!(lang, "titles-none")));
        Menu::new(
            Control::List(0),
            tr!(lang, "titles-pick"),
            earned.chain(none),
        )
    }
}

fn rule(group: TitleGroup, lang: Lang) -> String {
    let key = match group {
        TitleGroup::Battles | TitleGroup::Feats => "titles-rule-battles",
        TitleGroup::Rivals => "titles-rule-rivals",
        TitleGroup::Puzzles => "titles-rule-puzzles",
        TitleGroup::Campaign => "titles-rule-campaign",
        TitleGroup::Tournaments => "titles-rule-tournaments",
    };
    tr!(lang, key)
}

fn count(cabinet: &Cabinet, lang: Lang) -> String {
    let (earned, total) = (cabinet.earned().len(), cabinet.titles.len());
    tr!(lang, "titles-count", earned = earned, total = total)
}

fn deed(title: Title, lang: Lang) -> String {
    let count = title.deed().number();
    tr!(lang, format!("title-{}-deed", title.id()), count = count)
}

/// "Win 25 battles (3/25)".
fn task(showing: &Showing, lang: Lang) -> String {
    let progress = (showing.progress).map(|(reached, needed)| format!("({reached}/{needed})"));
    joined([deed(showing.title, lang)].into_iter().chain(progress), " ")
}

fn in_words(showing: &Showing, lang: Lang) -> String {
    let mark = if showing.earned.is_some() {
        "✅"
    } else {
        "🔒"
    };
    let name = format!("{mark} **{}**", showing.title.name(lang));
    small(dotted([name, task(showing, lang)]))
}

/// The first few in bold, and how many more there are.
fn names(titles: &[Title], most: usize, lang: Lang) -> String {
    let bold = |title: &Title| format!("**{}**", title.name(lang));
    let named = joined(titles.iter().take(most).map(bold), ", ");
    match titles.len().saturating_sub(most) {
        0 => named,
        count => tr!(lang, "titles-more", titles = named, count = count),
    }
}

/// What follows the name of one who wears a title.
pub(super) fn worn(title: Title, lang: Lang) -> String {
    format!("🎖️\u{a0}{}", title.name(lang))
}

/// For a profile: the newest titles and, for its owner, the next.
pub(super) fn summary(cabinet: &Cabinet, is_own: bool, lang: Lang) -> Field {
    let next = cabinet.next().filter(|_| is_own).map(|next| {
        let (title, deed) = (next.title.name(lang), task(&next, lang));
        tr!(lang, "titles-next", title = title, deed = deed)
    });
    Field {
        name: count(cabinet, lang),
        value: lines(
            [names(&cabinet.earned(), NAMED_IN_PROFILE, lang)]
                .into_iter()
                .chain(next),
        ),
        inline: false,
    }
}

/// For the result of one who has just earned these. A lone title comes with its deed.
fn news(titles: &[Title], lang: Lang) -> String {
    let (count, named) = (titles.len(), names(titles, NAMED, lang));
    let line = tr!(lang, "titles-new", count = count, titles = named);
    match *titles {
        [] => String::new(),
        [only] => lines([line, small(deed(only, lang))]),
        _ => line,
    }
}

/// Leads from [`news`] to where the first of them can be worn.
pub(super) fn way_to_wear(titles: &[Title], lang: Lang) -> Option<Button> {
    let first = titles.first()?;
    Some(titles_button(Some(first.group()), lang).without_emoji())
}

/// Adds them to the result of a puzzle or a mission. As in a battle's, their button takes the menu's place.
pub fn with_new_titles(mut result: Message, titles: &[Title], lang: Lang) -> Message {
    if let Some(wear) = way_to_wear(titles, lang)
        && let Some(Row::Buttons(last)) = result.rows.last_mut()
    {
        last.retain(|button| button.id != Control::Menu.to_string());
        last.push(wear);
    }
    result.content = lines([result.content, news(titles, lang)]);
    result
}

/// For a player's own result: what it earned, or why it did not.
pub(super) fn own_news(honours: &Honours, lang: Lang) -> String {
    match honours.withheld {
        Some(Withheld::Auto) => small(tr!(lang, "titles-withheld-auto")),
        Some(Withheld::Unfought) => small(tr!(lang, "titles-withheld-unfought")),
        None => news(&honours.earned(), lang),
    }
}

/// For the public result of a battle.
pub(super) fn players_news(battle: &BattleView, duel: &DuelView, lang: Lang) -> String {
    lines(Side::BOTH.map(|side| {
        let earned = battle.honours[side].earned();
        public_news(&duel.fighters[side].player, &earned, lang)
    }))
}

/// For a public result, which may have such a line for each of its players.
pub(super) fn public_news(player: &Player, titles: &[Title], lang: Lang) -> String {
    if titles.is_empty() {
        return String::new();
    }
    let name = clipped(player, lang);
    let titles = names(titles, NAMED, lang);
    small(tr!(lang, "titles-new-of", name = name, titles = titles))
}
