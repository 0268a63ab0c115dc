//! What cards and items do, put into words from the vocabulary that the rules resolve.

use super::{Lang, tr};
use crate::game::{Card, Condition, Effect, Format, Item, Ruleset, Step, Target, Trigger};

/// One sentence on a card's ability, with its Power filled in and without the ability's name.
pub fn ability_text(lang: Lang, ruleset: Ruleset, card: Card) -> String {
    let (ability, stats) = (ruleset.ability(card), ruleset.stats(card));
    let voice = Voice {
        lang,
        trigger: ability.trigger,
        range: stats.range,
    };
    let mut previous = None;
    let alike = ability.steps.chunk_by(|a, b| a.what == b.what);
    let clauses = alike.map(|steps| {
        let again = previous.replace(steps[0].whom) == Some(steps[0].whom);
        voice.clause(steps, stats.power, again)
    });
    capitalised(&voice.sentence(voice.joined(clauses)))
}

/// One sentence on what an item does.
pub fn item_text(lang: Lang, item: Item) -> String {
    let voice = Voice {
        lang,
        trigger: Trigger::Passive,
        range: 0,
    };
    let Step { whom, what, .. } = item.step();
    let key = format!("use-{}", effect_key(what));
    tr!(lang, key, whom = voice.target(whom))
}

/// What a goblin does, and what killing it brings.
pub fn goblin_text(lang: Lang, ruleset: Ruleset) -> String {
    tr!(lang, "goblin-text", attack = ruleset.goblin().attack)
}

/// What a tower is, and what destroying it brings.
pub fn tower_text(lang: Lang, ruleset: Ruleset) -> String {
    let [hp, blitz] = [Format::Standard, Format::Blitz].map(|format| ruleset.tower_hp(format));
    tr!(lang, "tower-text", hp = hp, blitz = blitz)
}

/// What the wording of a step depends on.
struct Voice {
    lang: Lang,
    trigger: Trigger,
    range: u8,
}

impl Voice {
    fn sentence(&self, does: String) -> String {
        let (key, distance) = match self.trigger {
            Trigger::Passive => ("when-passive", 0),
            Trigger::AttackBonus(Condition::Moved(far)) => ("when-moved", far),
            Trigger::AttackBonus(Condition::Distant(far)) => ("when-distant", far),
            Trigger::AttackBonus(Condition::AgainstTower) => ("when-against-tower", 0),
            Trigger::AttackBonus(Condition::Wounded) => ("when-wounded", 0),
            Trigger::AfterAttack => ("when-after-attack", 0),
            Trigger::Attacked => ("when-attacked", 0),
            Trigger::Kill => ("when-kill", 0),
            Trigger::Death => ("when-death", 0),
            Trigger::EndOfTurn => ("when-end-of-turn", 0),
            Trigger::Active => ("when-active", 0),
        };
        tr!(self.lang, key, does = does, distance = distance)
    }

    /// Steps with one effect. `again` is whether the clause before has named their target.
    fn clause(&self, steps: &[Step], power: u8, again: bool) -> String {
        let Step { whom, what, .. } = steps[0];
        let who = match whom {
            Target::Itself => "itself",
            _ if again => "again",
            _ => "other",
        };
        let amount = match what {
            Effect::Hit(times) => times * power,
            _ => power,
        };
        let whom = self.joined(steps.iter().map(|step| self.target(step.whom)));
        let key = format!("does-{}", effect_key(what));
        tr!(self.lang, key, who = who, whom = whom, amount = amount)
    }

    fn target(&self, whom: Target) -> String {
        let has_foe = matches!(
            self.trigger,
            Trigger::AfterAttack | Trigger::Attacked | Trigger::Active
        );
        let (key, distance) = match (whom, self.trigger) {
            (Target::Itself, _) => ("whom-itself", 0),
            (Target::Foe, Trigger::Active) => ("whom-enemy", self.range),
            (Target::Foe, Trigger::Attacked) => ("whom-attacker", 0),
            (Target::Foe, _) => ("whom-target", 0),
            (Target::EnemiesWithin(far), _) if has_foe => ("whom-other-enemies", far),
            (Target::EnemiesWithin(far), _) => ("whom-enemies", far),
            (Target::EnemiesBesideFoe, _) => ("whom-beside", 0),
            (Target::EnemiesInLine, _) => ("whom-line", self.range),
            (Target::AlliesWithin(far), _) => ("whom-allies", far),
            (Target::MostWoundedAlly, _) => ("whom-most-wounded", self.range),
        };
        tr!(self.lang, key, distance = distance)
    }

    fn joined(&self, parts: impl Iterator<Item = String>) -> String {
        let and = |first, second| tr!(self.lang, "this-and-that", first = first, second = second);
        parts.reduce(and).unwrap_or_default()
    }
}

fn effect_key(effect: Effect) -> &'static str {
    match effect {
        Effect::Hit(_) => "hit",
        Effect::PiercingHit => "piercing-hit",
        Effect::Heal => "heal",
        Effect::Attack => "attack",
        Effect::Defence => "defence",
        Effect::Energy => "energy",
        Effect::Penetration => "penetration",
        Effect::Lethality => "lethality",
        Effect::Slow => "slow",
        Effect::Stun => "stun",
        Effect::Fly => "fly",
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(lang: Lang, id: &str) -> String {
        ability_text(lang, Ruleset::One, Card::from_id(id).unwrap())
    }

    #[test]
    fn steps_are_joined_as_a_person_would_say_them() {
        assert_eq!(
            text(Lang::English, "cinder-pyromancer"),
            "Active: hits an enemy within 3 squares and every enemy next to it for 6."
        );
        assert_eq!(
            text(Lang::Spanish, "oathbound-paladin"),
            "Activa: inflige 2 de daño a un enemigo adyacente y lo aturde un turno."
        );
        assert_eq!(
            text(Lang::English, "gale-axeman"),
            "After attacking, hits every other adjacent enemy for 4."
        );
    }

    #[test]
    fn every_text_fits_on_a_card() {
        for lang in Lang::ALL {
            let abilities = Card::all().map(|card| ability_text(lang, Ruleset::One, card));
            let items = Item::ALL.iter().map(|&item| item_text(lang, item));
            let pieces = [goblin_text, tower_text].map(|text| text(lang, Ruleset::One));
            for text in abilities.chain(items).chain(pieces) {
                println!("{text}");
                assert!(text.chars().count() <= 125, "{text}");
                assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'));
            }
        }
    }
}
