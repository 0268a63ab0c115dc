//! The people at one battle, who play from what their panels show and then ask for a rematch.

use anyhow::{Context, bail, ensure};
use rand::seq::{IndexedRandom, IteratorRandom};
use three_towers::internal::sandbox::{Answer, Channel, Error, Message, Outcome, Sandbox, User};

pub struct Table {
    /// Each user with their panel. Against the computer there is one.
    seats: Vec<(User, Message)>,
    pub board: Option<Message>,
    /// Those who have still to take their seat for a rematch, the next one last.
    awaited: Vec<usize>,
}

pub struct Click {
    pub deferred: bool,
    pub turn_end: Option<TurnEnd>,
}

/// A turn has ended, and the public board is to show it.
pub struct TurnEnd {
    player: User,
    board: Message,
    round: u32,
    /// What the board says during the turn, if the next turn is in the same round.
    stale: Option<String>,
}

impl TurnEnd {
    /// Waits until the board is there and shows a later turn, or the result.
    pub async fn shown(&self) -> Result<Message, Error> {
        let is_shown = |board: &Message| {
            let moved_on =
                (self.stale.as_ref()).is_some_and(|stale| !board.content.contains(stale));
            let is_later = |round| round > self.round || round == self.round && moved_on;
            is_result(board) || round_of(board).is_some_and(is_later)
        };
        self.player.wait_on(&self.board, is_shown).await
    }
}

impl Table {
    pub async fn duel(channel: &Channel, number: usize) -> anyhow::Result<Table> {
        let [host, guest] =
            ["Host", "Guest"].map(|role| channel.add_user(format!("{role} {number}").as_str()));
        let terms = [("opponent", &*guest.mention()), ("rated", "false")];
        let board = host.command("challenge", &terms).await?.public().await?;
        let accept = &board.button("Accept").context("no challenge")?.id;
        let mut seats = Vec::new();
        for user in [guest, host] {
            let panel = panel_in(user.forge(&board, accept).await?)?;
            seats.push((user, panel));
        }
        Ok(Table::new(seats, Some(board)))
    }

    pub async fn practice(channel: &Channel, number: usize) -> anyhow::Result<Table> {
        let user = channel.add_user(format!("Host {number}").as_str());
        let panel = panel_in(user.command("practice", &[("level", "Warlord")]).await?)?;
        Ok(Table::new(vec![(user, panel)], None))
    }

    fn new(seats: Vec<(User, Message)>, board: Option<Message>) -> Table {
        let awaited = Vec::new();
        Table {
            seats,
            board,
            awaited,
        }
    }

    pub async fn click(&mut self, sandbox: &Sandbox) -> anyhow::Result<Click> {
        for (_, panel) in &mut self.seats {
            *panel = sandbox.current(panel).context("a panel has vanished")?;
        }
        if let Some(deferred) = self.rematch().await? {
            let turn_end = None;
            return Ok(Click { deferred, turn_end });
        }
        let mover = (self.seats.iter()).position(|(_, panel)| panel.can_press("End turn"));
        let (user, panel) = &mut self.seats[mover.unwrap_or(0)];
        ensure!(has_picture(panel), "a panel has no picture:\n{panel}");
        let round = round_of(panel).unwrap_or_default();
        let answer = act(user, panel).await?;
        let deferred = answer.deferred;
        *panel = panel_in(answer)?;

        let turn_ended = mover.is_some() && !panel.can_press("End turn");
        let round_goes_on = round_of(panel) == Some(round) && !is_result(panel);
        let turn_end = (self.board.as_ref().filter(|_| turn_ended)).map(|board| TurnEnd {
            player: user.clone(),
            board: board.clone(),
            round,
            stale: round_goes_on.then(|| format!("**{}** to move", user.name())),
        });
        Ok(Click { deferred, turn_end })
    }

    /// The next of a rematch's three clicks, if the battle is over. Returns whether it was deferred.
    async fn rematch(&mut self) -> anyhow::Result<Option<bool>> {
        let Some(board) = &mut self.board else {
            return Ok(None);
        };
        if let Some(seat) = self.awaited.pop() {
            // For the challenger, once it is accepted, this opens the panel.
            let accept = &board.button("Accept").context("no challenge")?.id;
            let (user, panel) = &mut self.seats[seat];
            let answer = user.forge(board, accept).await?;
            let deferred = answer.deferred;
            *panel = panel_in(answer)?;
            return Ok(Some(deferred));
        }
        let (user, panel) = &self.seats[0];
        if !is_result(panel) {
            return Ok(None);
        }
        let answer = user.press(panel, "Rematch").await?;
        let deferred = answer.deferred;
        let challenge = answer.public().await?;
        ensure!(
            challenge.can_press("Accept"),
            "not a challenge:\n{challenge}"
        );
        (*board, self.awaited) = (challenge, vec![0, 1]);
        Ok(Some(deferred))
    }
}

/// An apology, a refusal or a text board would be cheaper than what is being measured.
pub fn panel_in(answer: Answer) -> anyhow::Result<Message> {
    let (Outcome::Created(panel) | Outcome::Updated(panel)) = answer.outcome else {
        bail!("not a message: {:?}", answer.outcome);
    };
    let is_panel = panel.ephemeral && has_picture(&panel) && !panel.rows.is_empty();
    ensure!(is_panel, "not a panel:\n{panel}");
    Ok(panel)
}

fn has_picture(panel: &Message) -> bool {
    round_of(panel).is_some() || panel.file("result.png").is_some()
}

fn is_result(message: &Message) -> bool {
    message.can_press("Rematch")
}

/// From the alt text of its picture of the board, if it has one.
fn round_of(message: &Message) -> Option<u32> {
    let alt = &message.file("board.png")?.alt;
    let mut numbers = alt.split(|letter: char| !letter.is_ascii_digit());
    numbers.find_map(|number| number.parse().ok())
}

/// Attacks if it can, else now and then selects something else, else advances, summons or ends the turn.
pub async fn act(user: &User, panel: &Message) -> Result<Answer, Error> {
    let orders = |title: &'static str| {
        let menus = (panel.menus()).filter(move |menu| menu.placeholder.contains(title));
        let choices = menus.flat_map(|menu| &menu.choices);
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
