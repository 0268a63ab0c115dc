//! One mission: its briefing, the battle's own panel, and its result.

use super::{CampaignControl, campaign_button, mission_button, words};
use crate::ai::mission::{Failure, HERO, Mission};
use crate::arena::solo::MissionView;
use crate::arena::{DeckName, Opponent, Visit};
use crate::game::BySide;
use crate::message::{Button, File, Message, Style};
use crate::render::{Marks, MissionBanner, Picture};
use crate::screens::alone::Alone;
use crate::screens::links::next_step_button;
use crate::screens::panel::{Panel, PlayedIn, Surround};
use crate::screens::parts::{button, dotted, lines, small};
use crate::screens::{Page, recap, remark};
use crate::text::{Lang, Named, tr};

pub struct MissionScreen<'a> {
    pub visit: &'a Visit,
    pub view: &'a MissionView,
    pub lang: Lang,
}

impl MissionScreen<'_> {
    pub fn briefing(&self) -> Message {
        let (mission, lang) = (self.mission(), self.lang);
        let feats = mission
            .feats
            .map(|it| format!("☆ {}", words::feat(it, lang)));
        let text = lines([
            format!("### {}", words::title(mission, lang)),
            tr!(lang, format!("mission-{}-before", mission.id)),
            format!("🎯 {}", words::terms(mission, lang)),
            lines(feats),
            lines(words::conditions(mission, lang).map(small)),
            small(words::idea(mission, lang)),
        ]);
        let board = |key| button(self.goto(Page::MAIN).into(), lang, key);
        let (onward, retry) = match self.view.run.verdict() {
            Some(_) => (self.retry_button("button-start"), None),
            None if self.view.log.is_empty() => (board("button-start"), None),
            None => (
                board("button-board"),
                Some(self.retry_button("button-retry")),
            ),
        };
        let buttons = [onward.style(Style::Success)].into_iter().chain(retry);
        Message::text(text)
            .file(self.banner(self.view.campaign.stars(mission)))
            .buttons(buttons.chain([campaign_button(lang)]))
    }

    /// A page of the panel or, once the try is over, its result.
    pub fn page(&self, page: Page) -> Message {
        match self.view.run.verdict() {
            None => self.on_panel(|panel| panel.page(page)),
            Some(Ok(())) => self.on_panel(|panel| self.won(panel)),
            Some(Err(why)) => self.on_panel(|panel| self.lost(panel, why)),
        }
    }

    /// A win by catapult comes after the rival's reply, so it keeps the board, which shows both.
    fn won(&self, panel: Panel<'_>) -> Message {
        let (mission, lang, campaign) = (self.mission(), self.lang, &self.view.campaign);
        let (run, best) = (&self.view.run, campaign.stars(mission));
        let gate = match self.view.opened {
            Some(chapter) => {
                let name = words::chapter_name(chapter, lang);
                tr!(lang, "campaign-opened", name = name)
            }
            None => small(words::next_gate(campaign, lang)),
        };
        let record = (best > run.stars()).then(|| words::stars(best));
        let record = record.map(|stars| small(tr!(lang, "campaign-best", stars = stars)));
        let heading = tr!(lang, "campaign-won", stars = words::stars(run.stars()));
        let story = tr!(lang, format!("mission-{}-after", mission.id));
        let (feats, news) = (
            words::feats(run, lang),
            lines([record.unwrap_or_default(), gate]),
        );
        let message = match recap::felling_shots(panel.duel, HERO, lang) {
            Some(shots) => {
                let text = [
                    small(story),
                    heading,
                    small(shots),
                    small(dotted(feats)),
                    news,
                ];
                panel.with_board(lines(text), Marks::default())
            }
            None => {
                let goal = format!("★ {}", words::goal(mission, lang));
                Message::text(lines([heading, story, goal, lines(feats), news]))
                    .file(self.banner(run.stars()))
            }
        };
        let onward = match campaign.next_mission().filter(|&next| next != mission) {
            Some(next) => mission_button(campaign, next, lang),
            None => next_step_button(lang),
        };
        message
            .buttons([onward])
            .buttons([self.retry_button("button-retry"), campaign_button(lang)])
    }

    /// It keeps the board, which shows what went wrong.
    fn lost(&self, panel: Panel<'_>, why: Failure) -> Message {
        let (mission, lang) = (self.mission(), self.lang);
        let text = lines([
            recap::latest(panel.duel, lang),
            small(words::progress(mission, &panel.duel.game, lang)),
            tr!(
                lang,
                "campaign-lost",
                why = words::failure(mission, why, lang)
            ),
            small(words::idea(mission, lang)),
        ]);
        let retry = self.retry_button("button-retry").style(Style::Success);
        (panel.with_board(text, Marks::default())).buttons([retry, campaign_button(lang)])
    }

    fn on_panel(&self, show: impl FnOnce(Panel<'_>) -> Message) -> Message {
        let (view, mission, lang) = (self.view, self.mission(), self.lang);
        let names = [
            words::name(mission, lang),
            words::chapter_name(mission.chapter(), lang),
        ];
        let (own, duel) = Alone {
            visit: self.visit,
            cards: view.cards(),
            opponent: Opponent::Rival(mission.rival),
            captions: BySide::from(names.map(DeckName::Own)),
            log: &view.log,
            position: view.position,
            can_undo: view.can_undo(),
        }
        .views();
        let briefing = CampaignControl::Briefing(mission).into();
        // The idea has the place that the rival's last turn will take.
        let idea = (view.log.is_empty()).then(|| small(words::idea(mission, lang)));
        let surround = Surround {
            heading: lines([
                small(dotted(words::feats(&view.run, lang))),
                idea.unwrap_or_default(),
            ]),
            task: small(words::progress(mission, &duel.game, lang)),
            tools: vec![
                button(briefing, lang, "button-briefing"),
                self.retry_button("button-retry")
                    .enabled(!view.log.is_empty()),
                campaign_button(lang),
            ],
            may_end_turn: view.run.verdict().is_none(),
        };
        let note = view.remark.as_ref().map(|it| remark(lang, it));
        show(Panel {
            played_in: PlayedIn::Mission(mission, &surround),
            duel: &duel,
            own: &own,
            lang,
            note: &note.unwrap_or_default(),
        })
    }

    fn banner(&self, stars: u8) -> File {
        let (mission, lang) = (self.mission(), self.lang);
        MissionBanner {
            theme: mission.chapter().0,
            name: words::name(mission, lang),
            rival: mission.rival.id(),
            rival_name: mission.rival.name(lang),
            stars,
            lang,
        }
        .file()
    }

    fn mission(&self) -> &'static Mission {
        self.view.run.mission
    }

    fn goto(&self, page: Page) -> CampaignControl {
        CampaignControl::Panel(self.mission(), page)
    }

    fn retry_button(&self, key: &str) -> Button {
        let retry = CampaignControl::Retry(self.mission(), self.view.position);
        button(retry.into(), self.lang, key)
    }
}
