//! A position at the start of a turn, as numbers near 0 to 1 for the network. All of it is public.

mod army;
mod scale;
mod survey;

use arrayvec::ArrayVec;

pub use army::UNIT_INPUTS;
pub use survey::FOOTING_INPUTS;

use crate::game::{Card, Deck, PublicView, Side};
use army::{ARMY_INPUTS, Army};
use scale::{flag, scaled};
use survey::{SIEGE_INPUTS, Survey};

const CLOCK_INPUTS: usize = 8;
pub const BATTLE_INPUTS: usize = 2 * ARMY_INPUTS + CLOCK_INPUTS;
pub const FIELD_INPUTS: usize = 2 * SIEGE_INPUTS;

#[derive(Clone)]
pub struct Features {
    /// The units of the player to move, then the other player's.
    pub units: [ArrayVec<UnitFeatures, { Deck::SIZE }>; 2],
    pub battle: [f32; BATTLE_INPUTS],
    /// How the terrain serves each army, for a network that knows terrain.
    pub field: Option<[f32; FIELD_INPUTS]>,
}

#[derive(Clone)]
pub struct UnitFeatures {
    pub card: Card,
    pub inputs: [f32; UNIT_INPUTS],
    /// How the terrain serves it, for a network that knows terrain.
    pub footing: Option<[f32; FOOTING_INPUTS]>,
}

impl Features {
    pub fn of(view: &PublicView, mover: Side, with_terrain: bool) -> Features {
        let mut first = Army::of(view, mover);
        let mut second = Army::of(view, mover.opponent());
        let standings = [first.standing(), second.standing()];
        first.aim_at(&mut second);
        second.aim_at(&mut first);

        let mut features = Features {
            units: [ArrayVec::new(), ArrayVec::new()],
            battle: [0.0; BATTLE_INPUTS],
            field: with_terrain.then_some([0.0; FIELD_INPUTS]),
        };
        let battle = &mut features.battle;
        battle[..ARMY_INPUTS].copy_from_slice(&first.inputs(view));
        battle[ARMY_INPUTS..2 * ARMY_INPUTS].copy_from_slice(&second.inputs(view));
        battle[2 * ARMY_INPUTS..].copy_from_slice(&clock_inputs(view, mover, standings));
        for (role, (army, enemy)) in [(&first, &second), (&second, &first)].iter().enumerate() {
            let survey = with_terrain.then(|| Survey::of(view, army, enemy));
            if let (Some(field), Some(survey)) = (&mut features.field, &survey) {
                field[role * SIEGE_INPUTS..][..SIEGE_INPUTS].copy_from_slice(&survey.siege());
            }
            for (index, unit) in army.fighters.iter().enumerate() {
                features.units[role].push(UnitFeatures {
                    card: unit.card,
                    inputs: army.unit_inputs(view, index, enemy),
                    footing: survey.as_ref().map(|survey| survey.footing(index)),
                });
            }
        }
        features
    }
}

/// How near the tie-break is, and who would win it.
fn clock_inputs(
    view: &PublicView,
    mover: Side,
    [ours, theirs]: [[u8; 3]; 2],
) -> [f32; CLOCK_INPUTS] {
    let rounds_left = view.round_limit().saturating_sub(view.round());
    let turns_left = 2 * rounds_left + u8::from(mover == Side::South);
    let urgency = 2.0 / (2.0 + f32::from(turns_left));
    let lead = f32::from(ours.cmp(&theirs) as i8);
    let tower_lead = f32::from(ours[..2].cmp(&theirs[..2]) as i8);
    [
        scaled(view.round(), view.round_limit()),
        urgency,
        lead * urgency,
        tower_lead * urgency,
        tower_lead,
        flag(mover == Side::South),
        scaled(view.hp_on(view.goblins()) as u8, 8),
        1.0,
    ]
}
