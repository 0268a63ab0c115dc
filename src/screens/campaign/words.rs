//! Goals, feats and stars in words.

use crate::ai::mission::{
    Chapter, FOE, Failure, Feat, Goal, HERO, MOST_STARS, Mission, Run, Standing,
};
use crate::ai::walk::Walks;
use crate::arena::solo::Campaign;
use crate::game::{PublicView, Squares};
use crate::screens::parts::{deck_line, dotted, joined};
use crate::text::{Lang, Named, tr};

pub fn name(mission: &Mission, lang: Lang) -> String {
    tr!(lang, format!("mission-{}", mission.id))
}

/// "Mission 3: Close Ranks".
pub fn title(mission: &Mission, lang: Lang) -> String {
    let (number, name) = (mission.number(), name(mission, lang));
    tr!(lang, "campaign-mission", number = number, name = name)
}

pub fn chapter_name(chapter: Chapter, lang: Lang) -> String {
    tr!(lang, format!("chapter-{}", chapter.id()))
}

pub fn idea(mission: &Mission, lang: Lang) -> String {
    format!("💡 {}", tr!(lang, format!("mission-{}-idea", mission.id)))
}

/// "★★☆".
pub fn stars(earned: u8) -> String {
    let star = |place| if place < earned { '★' } else { '☆' };
    (0..MOST_STARS).map(star).collect()
}

/// What the next chapter takes. Empty once all are open.
pub fn next_gate(campaign: &Campaign, lang: Lang) -> String {
    let gate = |chapter: Chapter| {
        let count = chapter.stars_to_open() - campaign.total_stars();
        let name = chapter_name(chapter, lang);
        tr!(lang, "campaign-gate", count = count, name = name)
    };
    campaign.first_locked().map(gate).unwrap_or_default()
}

pub fn goal(mission: &Mission, lang: Lang) -> String {
    match mission.goal {
        Goal::Take(square) => tr!(lang, "goal-take", square = square.to_string()),
        Goal::Hold(square) => tr!(lang, "goal-hold", square = square.to_string()),
        Goal::Cross(card, flags) => {
            let squares = joined(flags.map(|it| it.to_string()), "/");
            tr!(
                lang,
                "goal-cross",
                name = card.short_name(lang),
                squares = squares
            )
        }
        Goal::Odds | Goal::Deck => tr!(lang, "goal-towers"),
        Goal::Defeat(card) => tr!(lang, "goal-defeat", name = card.short_name(lang)),
    }
}

/// The goal with its rounds.
pub fn terms(mission: &Mission, lang: Lang) -> String {
    let (goal, count) = (goal(mission, lang), mission.rounds);
    match mission.goal {
        Goal::Hold(_) => tr!(lang, "goal-lasting", goal = goal, count = count),
        _ => tr!(lang, "goal-within", goal = goal, count = count),
    }
}

/// What else is unusual: the odds, the given deck, and the sentries.
pub fn conditions(mission: &Mission, lang: Lang) -> [String; 2] {
    let start = &mission.start;
    let forces = match mission.goal {
        Goal::Odds => {
            let (own, theirs) = (mission.army(HERO), mission.army(FOE));
            tr!(lang, "campaign-odds", own = own, theirs = theirs)
        }
        Goal::Deck => {
            let cards = start.hand(HERO).chain(start.view(HERO).library());
            tr!(lang, "campaign-deck", cards = deck_line(lang, cards))
        }
        _ => String::new(),
    };
    let posts = joined(mission.sentries.map(|it| it.to_string()), ", ");
    let sentries = (!posts.is_empty()).then(|| tr!(lang, "campaign-sentries", squares = posts));
    [forces, sentries.unwrap_or_default()]
}

/// "🎯 Take tower f10 · 6 HP · round 2/4".
pub fn progress(mission: &Mission, view: &PublicView, lang: Lang) -> String {
    let (ward, targets) = (mission.goal.ward(view), mission.goal.targets(view));
    let left = match mission.goal {
        _ if (ward | targets).is_empty() => String::new(),
        Goal::Cross(_, flags) => {
            let walks = Walks::new(view.map(), flags, Squares::ALL);
            let count = ward.map(|unit| walks.from(unit)).min().unwrap_or(0);
            tr!(lang, "goal-steps", count = count)
        }
        _ => tr!(lang, "goal-hp", hp = view.hp_on(ward | targets)),
    };
    let (round, last) = (view.round().min(mission.rounds), mission.rounds);
    let round = tr!(lang, "goal-round", round = round, last = last);
    dotted([format!("🎯 **{}**", goal(mission, lang)), left, round])
}

pub fn failure(mission: &Mission, why: Failure, lang: Lang) -> String {
    match (why, mission.goal) {
        (Failure::OutOfRounds, _) => tr!(lang, "failure-rounds"),
        (Failure::WardLost, Goal::Cross(card, _)) => {
            tr!(lang, "failure-unit", name = card.short_name(lang))
        }
        (Failure::WardLost, _) => tr!(lang, "failure-tower"),
        (Failure::Overrun, _) => tr!(lang, "failure-overrun"),
    }
}

pub fn feat(feat: Feat, lang: Lang) -> String {
    match feat {
        Feat::ByRound(round) => tr!(lang, "feat-by-round", round = round),
        Feat::NoLosses => tr!(lang, "feat-no-losses"),
        Feat::Unhurt(card) => tr!(lang, "feat-unhurt", name = card.short_name(lang)),
        Feat::TowersWhole => tr!(lang, "feat-towers-whole"),
        Feat::Kills(count) => tr!(lang, "feat-kills", count = count),
        Feat::Blow(count) => tr!(lang, "feat-blow", count = count),
        Feat::Defeat(card) => tr!(lang, "goal-defeat", name = card.short_name(lang)),
    }
}

/// Each feat, marked as it stands. One that can still be broken has no star before the end.
pub fn feats(run: &Run<'_>, lang: Lang) -> impl Iterator<Item = String> {
    let is_over = run.verdict().is_some();
    let marked = move |(it, standing)| match (feat(it, lang), standing) {
        (words, Standing::Met) if is_over || Feat::is_deed(it) => format!("★ {words}"),
        (words, Standing::Short(done, needed @ 2..)) => format!("☆ {words} ({done}/{needed})"),
        (words, Standing::Broken) if !is_over => format!("☆ ~~{words}~~"),
        (words, _) => format!("☆ {words}"),
    };
    (run.mission.feats.into_iter().zip(run.standings())).map(marked)
}
