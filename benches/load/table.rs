//! The people at one battle, who play from what their panels show and then ask for a rematch.

use std::time::Duration;

use rand::seq::{IndexedRandom, IteratorRandom};
use three_towers::internal::sandbox::{Answer, Error, Message, Sandbox, User};

pub struct Table {
    /// Each user with their panel. Against the computer there is one.
    pub seats: Vec<(User, Message)>,
    pub board: Option<Message>,
    /// Those who have still to take their seat for a rematch, the next one last.
    pub awaited: Vec<usize>,
}

pub struct Click {
    pub elapsed: Duration,
    pub deferred: bool,
    /// What the public board says until it shows that the turn has ended.
    pub stale: Option<String>,
}

impl Click {
    fn of(answer: &Answer) -> Click {
        Click {
            elapsed: answer.elapsed,
            deferred: answer.deferred,
            stale: None,
        }
    }
}

impl Table {
    pub async fn click(&mut self, sandbox: &Sandbox) -> Result<Click, Error> {
        for (_, panel) in &mut self.seats {
            *panel = sandbox.current(panel).unwrap_or(panel.clone());
        }
        let mover = (self.seats.iter()).position(|(_, panel)| panel.can_press("End turn"));
        if let Some(click) = self.rematch().await? {
            return Ok(click);
        }
        let (user, panel) = &mut self.seats[mover.unwrap_or(0)];
        let answer = act(user, panel).await?;
        let click = Click::of(&answer);
        *panel = answer.message();
        let turn_ended = mover.is_some() && !panel.can_press("End turn");
        let stale = turn_ended.then(|| format!("**{}** to move", user.name()));
        Ok(Click { stale, ..click })
    }

    /// The next of a rematch's three clicks, if the battle is over.
    async fn rematch(&mut self) -> Result<Option<Click>, Error> {
        let Some(board) = &mut self.board else {
            return Ok(None);
        };
        let accept = board.button("Accept").map(|button| button.id.clone());
        if let Some((seat, accept)) = self.awaited.pop().zip(accept) {
            // For the challenger, once it is accepted, this opens the panel.
            let (user, panel) = &mut self.seats[seat];
            let answer = user.forge(board, &accept).await?;
            let click = Click::of(&answer);
            *panel = answer.message();
            return Ok(Some(click));
        }
        let (user, panel) = &self.seats[0];
        if !panel.can_press("Rematch") {
            return Ok(None);
        }
        let answer = user.press(panel, "Rematch").await?;
        let click = Click::of(&answer);
        (*board, self.awaited) = (answer.public().await?, vec![0, 1]);
        Ok(Some(click))
    }
}

/// Attacks if it can, else now and then selects something else, else advances, summons or ends the turn.
async fn act(user: &User, panel: &Message) -> Result<Answer, Error> {
    let orders = |title| {
        let choices = panel.menu(title).into_iter().flat_map(|menu| &menu.choices);
        (choices.map(|choice| &choice.value)).filter(|value| value.contains(":order:"))
    };
    let browse = (panel.buttons())
        .filter(|button| button.id.contains(":unit:") || button.id.contains(":card:"))
        .choose(&mut rand::rng());
    let placings: Vec<&String> = (orders("Move to").take(8))
        .chain(orders("Summon on"))
        .collect();
    let order = (orders("Attack").next()).or(placings.choose(&mut rand::rng()).copied());
    match (order, browse) {
        (Some(_), Some(button)) if rand::random_ratio(1, 5) => user.forge(panel, &button.id).await,
        (Some(order), _) => user.choose(panel, order).await,
        (None, _) => {
            let label = ["End turn", "Rematch"]
                .into_iter()
                .find(|label| panel.can_press(label));
            user.press(panel, label.unwrap_or("Refresh")).await
        }
    }
}
