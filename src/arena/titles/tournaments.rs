//! The titles of a tournament's medallists, in the transaction that ends it.

use super::merits::Merits;
use crate::arena::deed::Deed;
use crate::arena::document;
use crate::arena::error::Result;
use crate::arena::title::Title;
use crate::arena::tournament::Tournament;
use crate::clock::Time;
use crate::sort::Sort;
use crate::store::Tx;

/// A smaller tournament is not counted among those that were won.
const FIELD_FOR_A_CROWN: usize = 4;

/// A deletion goes through a user's tournaments before it deletes their titles, so this cannot
/// come after it.
pub async fn honour_medallists(tx: &mut Tx, tournament: &mut Tournament, now: Time) -> Result<()> {
    let (players, occasion) = (
        tournament.entrants.len(),
        format!("tournament {}", tournament.id),
    );
    let user = |seed: usize| tournament.entrants[seed].player.user();
    let medallists = tournament.deserving_medallists().into_iter();
    let medallists = medallists.filter_map(|it| Some((user(it.seed)?, it.seed, it.place)));
    let mut medallists = Vec::from_iter(medallists);
    // By user, as a battle takes them.
    medallists.order_by(Ord::cmp);
    for (user, seed, taken) in medallists {
        let is_due = |title: Title| match title.deed() {
            Deed::Medal { place, field } => taken <= place && players >= field,
            _ => false,
        };
        let add = |merits: &mut Merits| {
            let is_crown = taken == 1 && players >= FIELD_FOR_A_CROWN;
            merits.crowns = merits.crowns.saturating_add(is_crown.into());
            Ok(merits.award(is_due, &occasion, now))
        };
        let (_, earned, _) = document::change_in(tx, user, add).await?;
        (tournament.titles).extend(earned.into_iter().map(|id| (seed, id)));
    }
    Ok(())
}
