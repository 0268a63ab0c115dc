## Blocks and challenges

command-settings-block = Someone to block: neither of you can then challenge the other
command-settings-block-name = block
button-block = Block
button-blocks = Blocked…
button-challenges-on = Challenges: on
button-challenges-off = Challenges: off
settings-no-challenges = ⚔️ Nobody can challenge you or ask you for a rematch. You can still challenge, and accept open challenges.
blocks-heading = { $count ->
    [0] 🚫 **You have blocked nobody**
    [one] 🚫 **You have blocked 1 person**
   *[other] 🚫 **You have blocked { $count } people**
}
blocks-effect = You and someone you block cannot challenge each other, or accept each other's challenges, in any server. They are not told.
blocks-hint = To block anyone by name, use the `block` option of `/settings`.
blocks-added = ✅ **{ $name }** is blocked.
blocks-removed = ✅ The block is lifted.
blocks-add-placeholder = Block someone you have met…
blocks-remove-placeholder = Lift a block…
blocks-remove = Unblock { $name }
challenge-silent = No notification was sent: they have had several challenges in the last hour.
denied-not-taking-challenges = That player is not taking challenges. Name someone else, or nobody for an open challenge.
denied-blocked-by-you = You have blocked that player. To play them, lift the block under **Blocked…** in `/settings`.
denied-cannot-block = Only another person can be blocked: not yourself, a bot or a former player. Name someone else.
denied-too-many-blocks = You have blocked { $limit } people, which is the limit. Lift a block or turn challenges off in `/settings`.

## Long lists

open-all = See them all…
open-placeholder-more = More battles and challenges…
open-more-received = { $count ->
    [one] 1 is a challenge to you
   *[other] { $count } are challenges to you
}

## Exports

denied-too-many-exports = You have asked for { $limit } exports in a short while, which is the limit. You can ask for another { $when }.
denied-export-too-large = Your data is too large to send through Discord, even compressed. Ask this bot's host for a copy.
