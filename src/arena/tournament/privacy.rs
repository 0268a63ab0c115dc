//! Taking a user out of a tournament, and telling them what it holds about them.

use serde_json::{Value, json};

use super::contest::Exit;
use super::state::{Cancellation, Tournament};
use crate::arena::battle::{DeckName, Player, export_entrant};
use crate::store::{Phase, stub};

impl Tournament {
    pub(super) fn bars(&self, user: u64) -> bool {
        self.barred.contains(&user) || self.barred.contains(&stub(user).cast_unsigned())
    }

    /// Keeps the results, which are the other players' too, so a final table does not move.
    pub fn forget(&mut self, user: u64) {
        let is_signing_up = self.phase() == Phase::Offered;
        if is_signing_up && self.barred.contains(&user) {
            self.barred.push(stub(user).cast_unsigned());
        }
        self.barred.retain(|&barred| barred != user);
        if self.organiser == Some(user) {
            (self.organiser, self.name) = (None, None);
            // It would keep one of the server's places, and count towards nobody's share of them.
            if is_signing_up {
                self.called_off = Some(Cancellation::Cancelled);
            }
        }
        if let Some(seed) = self.seed_of(user) {
            self.entrants[seed].player = Player::Departed;
            self.entrants[seed].deck_name = DeckName::Forgotten;
            self.titles.retain(|(earner, _)| *earner != seed);
            self.withdraw(seed, Exit::Left);
        }
    }

    /// Field by field, so that nothing added to a tournament later can leak through it.
    pub fn export(&self, user: u64) -> Value {
        let mut json = json!({
            "id": self.id.to_string(),
            "server": self.venue.place.guild.map(|guild| guild.to_string()),
            "name": self.name,
            "system": self.plan.system,
            "state": self.phase().as_str(),
            "created_at": self.created,
            "organised_by_you": self.organiser == Some(user),
            "barred": self.barred.contains(&user),
        });
        let Some(seed) = self.seed_of(user) else {
            return json;
        };
        if let Player::Person(person) = &self.entrants[seed].player {
            json["you"] = json!({ "name": person.name, "username": person.username });
        }
        json["deck"] = export_entrant(&self.entrants[seed]);
        if let Some(contest) = &self.contest
            && let Some(placing) = contest.table().into_iter().find(|it| it.seed == seed)
        {
            let scores = placing.run.outings.iter().map(|it| it.score.id());
            json["seed"] = json!(seed + 1);
            json["place"] = json!(placing.place);
            json["rounds"] = scores.collect();
            json["withdrawn"] = json!(contest.exits[seed]);
        }
        json
    }
}
