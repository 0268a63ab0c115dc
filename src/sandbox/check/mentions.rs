//! Who a new message notifies.

use super::Checked;
use super::node::Node;

pub enum Audience {
    /// Not even the recipient of a direct message.
    Silent,
    Users(Vec<u64>),
    Everyone,
}

pub fn audience(content: &str, allowed: &Node) -> Checked<Audience> {
    let kinds = allowed.get("parse").each(0..=3, |kind| {
        let known = ["users", "roles", "everyone"]
            .into_iter()
            .find(|known| kind.value == known);
        known.ok_or_else(|| kind.reject("Must be users, roles or everyone."))
    })?;
    let listed = allowed.get("users").each(0..=100, Node::id)?;
    let clash = kinds.contains(&"users") && !listed.is_empty();
    allowed.require(
        !clash,
        "parse: [\"users\"] and users: [ids] are mutually exclusive.",
    )?;

    let parses = |kind| !allowed.is_set() || kinds.contains(&kind);
    if parses("everyone") && (content.contains("@everyone") || content.contains("@here")) {
        return Ok(Audience::Everyone);
    }
    let mut users: Vec<_> = mentioned(content)
        .filter(|id| parses("users") || listed.contains(id))
        .collect();
    users.sort_unstable();
    users.dedup();
    Ok(Audience::Users(users))
}

fn mentioned(content: &str) -> impl Iterator<Item = u64> {
    (content.split("<@").skip(1))
        .filter_map(|rest| rest.trim_start_matches('!').split_once('>')?.0.parse().ok())
}
