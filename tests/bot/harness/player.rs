use three_towers::game::Square;
use three_towers::internal::sandbox::{Message, User};
use three_towers::internal::screens::{Control, Page};

use super::battle_of;

/// A user with a private screen open. Each click moves `panel` on to whatever it showed.
pub struct Player {
    pub user: User,
    pub panel: Message,
}

impl Player {
    pub fn new(user: &User, panel: Message) -> Player {
        Player {
            user: user.clone(),
            panel,
        }
    }

    pub async fn press(&mut self, label: &str) -> &Message {
        self.panel = self.user.press(&self.panel, label).await.unwrap().message();
        &self.panel
    }

    pub async fn choose(&mut self, choice: &str) -> &Message {
        self.panel = self
            .user
            .choose(&self.panel, choice)
            .await
            .unwrap()
            .message();
        &self.panel
    }

    /// As More… › Orders… does, whichever page the panel is on.
    pub async fn type_orders(&mut self, orders: &str) -> &Message {
        let ask = Control::AskOrders(battle_of(&self.panel)).to_string();
        let form = self.user.forge(&self.panel, &ask).await.unwrap().modal();
        self.panel = self.user.submit(&form, orders).await.unwrap().message();
        &self.panel
    }

    /// Shows the panel's main page, whichever page it is on.
    pub async fn redraw(&mut self) -> &Message {
        let main = Control::Panel(battle_of(&self.panel), Page::MAIN).to_string();
        self.panel = self.user.forge(&self.panel, &main).await.unwrap().message();
        &self.panel
    }

    /// Waits, without clicking, until the panel shows this text.
    pub async fn wait_for(&mut self, text: &str) -> &Message {
        self.panel = self
            .user
            .wait_on(&self.panel, |panel| panel.contains(text))
            .await
            .unwrap();
        &self.panel
    }

    /// A catapult fires as a turn starts, so the result may come in its place.
    pub async fn wait_for_turn_or_result(&mut self) {
        let has_come = |panel: &Message| panel.contains("Your turn") || panel.can_press("Rematch");
        self.panel = self.user.wait_on(&self.panel, has_come).await.unwrap();
    }

    pub async fn resign(&mut self) -> &Message {
        self.redraw().await;
        for label in ["More…", "Resign", "Resign"] {
            self.press(label).await;
        }
        &self.panel
    }

    pub fn is_to_move(&self) -> bool {
        self.panel.can_press("End turn")
    }

    pub fn is_finished(&self) -> bool {
        self.panel.can_press("Rematch")
    }

    pub async fn end_turn(&mut self) {
        // It may ask once, on a page that has no Undo.
        let page = self.press("End turn").await;
        if page.can_press("End turn") && page.button("Undo").is_none() {
            self.press("End turn").await;
        }
    }

    /// Plays a turn from what the panel shows: attack if it can, else march on a tower, else summon.
    pub async fn play_turn(&mut self) {
        while self.is_to_move() {
            match self.next_choice() {
                Some(choice) => drop(self.choose(&choice).await),
                None => return self.end_turn().await,
            }
        }
    }

    fn next_choice(&self) -> Option<String> {
        let choices = |title| {
            let menus = self
                .panel
                .menus()
                .filter(move |menu| menu.placeholder.contains(title));
            menus.flat_map(|menu| &menu.choices)
        };
        let towers = self.enemy_towers();
        let nearest = |title| {
            let distance = |label: &str| {
                let square: Square = label.trim_end_matches([' ', '⚠', '☠']).parse().ok()?;
                towers.iter().map(|tower| tower.distance(square)).min()
            };
            choices(title)
                .filter_map(|choice| Some((distance(&choice.label)?, choice)))
                .min_by_key(|(distance, _)| *distance)
        };
        let march = || {
            nearest("Move to")
                .or_else(|| nearest("Summon on"))
                .map(|(_, choice)| choice)
        };
        choices("Attack")
            .next()
            .or_else(march)
            .map(|choice| choice.value.clone())
    }

    /// The board's alt text lists the viewer's pieces, then the opponent's.
    fn enemy_towers(&self) -> Vec<Square> {
        let alt = &self.panel.file("board.png").unwrap().alt;
        let theirs = alt.rsplit("energy:").next().unwrap();
        theirs
            .split("Tower ")
            .skip(1)
            .filter_map(|rest| rest.split(' ').next()?.parse().ok())
            .collect()
    }
}
