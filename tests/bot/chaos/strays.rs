//! A copy of a board that nothing keeps current goes, at the latest when it is pressed.

use std::collections::BTreeSet;
use std::time::Duration;

use three_towers::internal::arena::{Parent, Upkeep};
use three_towers::internal::sandbox::{Channel, Message};
use three_towers::internal::screens;

use super::Stage;
use crate::harness::World;

const PATIENCE: u32 = 100;

/// Has a stranger press each one until it is gone. Returns how many there were.
pub async fn all_go_when_pressed(world: &World, stage: &Stage, upkeep: &Upkeep) -> usize {
    let (stranger, mut pressed) = (world.user("Stranger"), BTreeSet::new());
    let mut strays = Vec::new();
    for _ in 0..PATIENCE {
        strays.clear();
        for channel in stage.channels_and_threads() {
            for (message, button) in strays_in(&channel, upkeep).await {
                // The bot may still be waiting out a fault, and then it is pressed again.
                stranger.at(&channel).forge(&message, &button).await.ok();
                pressed.insert(message.id);
                strays.push(message);
            }
        }
        if strays.is_empty() {
            return pressed.len();
        }
        world.skip(1);
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    panic!("these stayed although they were pressed: {strays:#?}");
}

/// Each with a button that does nothing for a stranger. A lobby has none.
async fn strays_in(channel: &Channel, upkeep: &Upkeep) -> Vec<(Message, String)> {
    let mut strays = Vec::new();
    for message in channel.messages() {
        let live = message.buttons().find_map(|button| {
            let (parent, _) =
                screens::follows(&message.content, std::slice::from_ref(&button.id), 0)?;
            Some((parent, button.id.clone()))
        });
        let Some((parent, button)) = live.filter(|it| !matches!(it.0, Parent::Server(_))) else {
            continue;
        };
        // The second fails for what has been purged, which the bot cannot tell from another's.
        if !upkeep.is_posting(parent).await.unwrap()
            && (upkeep.is_unrecorded(parent, message.id).await).unwrap_or(false)
        {
            strays.push((message, button));
        }
    }
    strays
}
