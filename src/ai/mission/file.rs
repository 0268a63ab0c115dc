//! Reads a mission's file: a diagram, `---`, and its terms.

use std::path::Path;

use super::goal::unit;
use super::{FOE, Feat, Goal, HERO, Mission, Run};
use crate::ai::rival::Rival;
use crate::game::{Action, Card, Deck, Format, Game, Side, Square, Squares, diagram};

type Fault<T = ()> = Result<T, String>;

/// Short of the ruleset's own limit, so that its tie-break never decides a mission.
const MOST_ROUNDS: u8 = 15;
/// It must fit in a control beside the longest order.
const LONGEST_ID: usize = 24;

#[derive(Default)]
struct Terms {
    rival: Option<Rival>,
    goal: Option<Goal>,
    rounds: Option<u8>,
    sentries: Option<Squares>,
    feats: Vec<Feat>,
    win: Vec<Action>,
}

impl Mission {
    /// The file's name gives the id.
    pub fn parse(file: &Path, text: &str) -> Fault<Mission> {
        let id = id_of(file).ok_or(format!(
            "it must be called NUMBER-ID.txt, with up to {LONGEST_ID} small letters and hyphens in the ID"
        ))?;
        let (position, script) = text.split_once("---").ok_or("no `---` after the diagram")?;
        let start = diagram::parse(position).map_err(|error| error.to_string())?;
        let mut terms = Terms::default();
        let first = position.matches('\n').count() + 1;
        for (number, line) in (first..).zip(script.lines().map(str::trim)) {
            if !line.is_empty() {
                (terms.read(line, &start)).map_err(|cause| format!("line {number}: {cause}"))?;
            }
        }
        let missing = |key| format!("it has no `{key}:` line");
        let mission = Mission {
            id: id.into(),
            start,
            rival: terms.rival.ok_or(missing("rival"))?,
            goal: terms.goal.ok_or(missing("goal"))?,
            rounds: terms.rounds.ok_or(missing("rounds"))?,
            feats: (terms.feats.try_into()).map_err(|_| "it must have two `feat:` lines")?,
            sentries: terms.sentries.unwrap_or_default(),
            win: terms.win,
        };
        check_start(&mission).map(|()| mission)
    }
}

fn id_of(file: &Path) -> Option<&str> {
    let (_, id) = file.file_stem()?.to_str()?.split_once('-')?;
    let is_plain = id.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
    (is_plain && (1..=LONGEST_ID).contains(&id.len())).then_some(id)
}

impl Terms {
    fn read(&mut self, line: &str, start: &Game) -> Fault {
        let (key, value) = line.split_once(':').ok_or("expected \"name: value\"")?;
        let (value, words) = (value.trim(), Vec::from_iter(value.split_whitespace()));
        let is_repeated = match key {
            "rival" => {
                let rival = Rival::from_id(value).ok_or(format!("{value:?} is not a rival"))?;
                self.rival.replace(rival).is_some()
            }
            "goal" => self.goal.replace(goal(&words, start)?).is_some(),
            "rounds" => self.rounds.replace(count(value)?).is_some(),
            "sentries" => {
                let posts = squares(&words, start.public().units(FOE), "unit of the rival's")?;
                self.sentries.replace(posts).is_some()
            }
            "feat" => {
                self.feats.push(feat(&words, start)?);
                false
            }
            "win" => {
                for word in words {
                    self.win.push(word.parse().map_err(|why| format!("{why}"))?);
                }
                false
            }
            _ => return Err(format!("{key:?} is no part of a mission")),
        };
        match is_repeated {
            true => Err(format!("{key:?} is there twice")),
            false => Ok(()),
        }
    }
}

fn goal(words: &[&str], start: &Game) -> Fault<Goal> {
    let view = start.public();
    Ok(match *words {
        ["take", at] => Goal::Take(square(at, view.towers(FOE), "tower of the rival's")?),
        ["hold", at] => Goal::Hold(square(at, view.towers(HERO), "tower of the player's")?),
        ["cross", id, "to", ref flags @ ..] if !flags.is_empty() => {
            let ground = Squares::ALL - view.map().impassable();
            let flags = squares(flags, ground, "ground to stand on")?;
            Goal::Cross(fielded(id, start, HERO)?, flags)
        }
        ["defeat", id] => Goal::Defeat(fielded(id, start, FOE)?),
        ["odds"] => Goal::Odds,
        ["deck"] => Goal::Deck,
        _ => {
            let forms =
                "take SQUARE, hold SQUARE, cross CARD to SQUARES, defeat CARD, odds or deck";
            return Err(format!("a goal is {forms}"));
        }
    })
}

fn feat(words: &[&str], start: &Game) -> Fault<Feat> {
    Ok(match *words {
        ["by", "round", last] => Feat::ByRound(count(last)?),
        ["no", "losses"] => Feat::NoLosses,
        ["unhurt", id] => Feat::Unhurt(fielded(id, start, HERO)?),
        ["towers", "whole"] => Feat::TowersWhole,
        ["kills", least] => Feat::Kills(count(least)?),
        ["blow", least] => Feat::Blow(count(least)?),
        ["defeat", id] => Feat::Defeat(fielded(id, start, FOE)?),
        _ => {
            let forms =
                "by round N, no losses, unhurt CARD, towers whole, kills N, blow N or defeat CARD";
            return Err(format!("a feat is {forms}"));
        }
    })
}

fn count(word: &str) -> Fault<u8> {
    let number = word.parse().ok().filter(|n| (1..=MOST_ROUNDS).contains(n));
    number.ok_or(format!("{word:?} is not a number from 1 to {MOST_ROUNDS}"))
}

/// It must be one of `among`, on each of which there is a `thing`.
fn square(word: &str, among: Squares, thing: &str) -> Fault<Square> {
    let square: Square = word.parse().map_err(|why| format!("{why}"))?;
    (among.contains(square).then_some(square)).ok_or(format!("{square} has no {thing}"))
}

fn squares(words: &[&str], among: Squares, thing: &str) -> Fault<Squares> {
    words.iter().map(|it| square(it, among, thing)).collect()
}

fn fielded(id: &str, start: &Game, side: Side) -> Fault<Card> {
    let card = Card::from_id(id).ok_or(format!("{id:?} is not a card"))?;
    match unit(start.public(), side, card).is_empty() {
        true => Err(format!("{} has no {id} on the board", side.id())),
        false => Ok(card),
    }
}

fn check_start(mission: &Mission) -> Fault {
    let view = mission.start.public();
    let fault = if !view.ruleset().has_terrain() {
        "it must name a ruleset with terrain, such as `ruleset: 3`"
    } else if (view.format(), view.round(), view.to_move()) != (Format::Standard, 1, Some(HERO)) {
        "it must start with South's first turn of a Standard battle"
    } else if Side::BOTH.iter().any(|&side| view.towers(side).is_empty()) {
        "each side needs a tower"
    } else if mission.goal == Goal::Odds && 2 * mission.army(FOE) < 3 * mission.army(HERO) {
        "`odds` takes a rival with half as many cards again as the player"
    } else if mission.goal == Goal::Deck && mission.army(HERO) - view.units(HERO).len() < Deck::SIZE
    {
        "`deck` takes a whole deck in the player's hand and library"
    } else if Run::new(mission).verdict().is_some() {
        "its goal is met from the start"
    } else {
        return Ok(());
    };
    Err(fault.into())
}
