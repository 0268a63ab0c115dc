## Buttons

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-deck = Deck…
button-play = Play
button-menu = Menu
button-back = Back
button-share = Share
button-challenge = Challenge
button-rematch = Rematch
button-undo = Undo
button-orders = Orders…
button-more = More…
button-end-turn = End turn
button-summon = Summon
button-units = Units
button-refresh = Refresh
button-board = Board
button-threats-on = Threats
button-threats-off = Hide threats
button-text-board = Text board
button-picture-board = Picture board
button-zones = Zones
button-log = Log
button-auto = Auto
button-bring-board = Bring board here
button-offer-draw = Offer draw
button-agree-draw = Agree to draw
button-refuse-draw = Play on
button-resign = Resign
button-earlier = Earlier
button-later = Later

## Start menu

menu-goal = Summon your cards, march across the board and **destroy the three enemy towers** before yours fall.
open-heading = **Your battles**
open-placeholder = Open a battle…
open-against = against { $name }
open-more = and { $count } more in the list
open-sent = Challenge sent
open-received = You are challenged
open-awaited = Waiting for you
open-waiting = Waiting for them
open-ends = ends { $when }
open-your-turn = Your turn
open-their-turn = Their turn
play-none = You are in no battle right now.
play-which = You have several battles, so no order was given. Run the command again and name one with its `battle` option.

## Challenges

how-to-challenge = To challenge someone by name, use `/challenge`. Or pick a format below to post a challenge that anyone may accept.
format-standard-terms = 3 minutes a turn, about 15 minutes in all.
format-blitz-terms = 90 seconds a side, 3 orders a turn, 3 minutes at most.
format-daily-terms = 24 hours a turn, about a week in all.
challenge-named = ⚔️ { $guest }, { $host } challenges you to a battle!
challenge-rematch = ⚔️ { $guest }, { $host } wants a rematch, with sides swapped!
challenge-open = ⚔️ { $host } is looking for a battle. Anyone may accept!
challenge-mirror = **Mirror decks**: both play { $cards }, dealt alike.
mirror-decks = Mirror decks
mirror-decks-reminder = 🪞 Mirror decks: you were both dealt the same cards.
deck-mirrored = Mirror deck
challenge-expires = Expires { $when }.
challenge-private = Private
picker-intro = Pick your deck. It stays your default for later battles.
picker-chosen = ✅ You will play with { $name }
picker-shared = Both players will play it, so the challenge shows its cards.
picker-secret = Nobody sees your choice before the battle starts.
picker-placeholder = Pick a deck…
off-declined = 🏳️ **{ $second }** declined the challenge from **{ $first }**.
off-cancelled = 🏳️ **{ $first }** cancelled the challenge.
off-expired = ⌛ The challenge from **{ $first }** expired.
off-no-show = ⌛ The battle between **{ $first }** and **{ $second }** was called off: one of them never came.
off-left = 🏳️ The battle between **{ $first }** and **{ $second }** was called off: one of them left at the start.
battle-name = { $kind ->
    [0] Siege of { $site }
    [1] Battle of { $site }
    [2] Assault on { $site }
   *[other] Clash at { $site }
}
battle-site = { $number ->
    [0] Ravenmoor
    [1] Ironford
    [2] Greywater
    [3] Thornfield
    [4] Wolfcrag
    [5] Emberfall
    [6] Mistvale
    [7] Oakenshade
    [8] Stormwatch
    [9] Blackfen
    [10] Frostpeak
    [11] Goldmere
    [12] Hollowdeep
    [13] Redcliff
    [14] Silverbrook
   *[other] Windmarch
}
level-random = Jester (computer)
level-squire = Squire (computer)
level-knight = Knight (computer)
level-warlord = Warlord (computer)

## The board and the panel

versus = { $first } vs { $second }
turn-gathering = ⏳ Waiting for **{ $name }** to press **Play**. Otherwise it is called off { $when }.
turn-of = ⏳ **{ $name }** to move · ends { $when }
turn-computer = ⏳ **{ $name }** is moving…
turn-auto = 🤖 The computer is giving your orders…
turn-yours = 🟢 **Your turn** · ends { $when }
turn-yours-early = 🟢 **Your turn** · no clock until your opponent arrives
orders-left = { $count ->
    [one] 1 order left
   *[other] { $count } orders left
}
warning-idle = ⚠️ Your last turn ran out with no order. Another like it loses the battle.
warning-forbidden = ⚠️ I may not post in this battle's channel, so there is no public board and no mentions. **More…** in another channel can bring the board there; `/play` always opens this panel.
warning-channel-gone = ⚠️ This battle's channel is gone. **More…** can bring its board here.
draw-offered-by = 🤝 { $name } offers a draw.
draw-offered-to-you = 🤝 You are offered a draw: answer under **More…**
draw-offered-by-you = 🤝 You have offered a draw.
confirm-end = ⚠️ **You still have an attack.** End the turn anyway?
confirm-resign = **Resign this battle?** It cannot be taken back.
only-items-left = All orders given. You can still use an item.
only-crews-left = A unit that stays on its catapult fires. Press **End turn**.
nothing-left = All orders given. Press **End turn**.
stat-line = HP { $hp } · Attack { $attack } · Defence { $defence } · Range { $range } · Speed { $speed } · Power { $power }
card-price = ⚡{ $cost } of your { $energy }
card-too-dear = costs ⚡{ $cost }, and you have { $energy }
status-spent = order given
status-stunned = stunned
status-slowed = −{ $amount } Speed
status-sharpened = +{ $amount } Attack
status-cooldown = ability resting
menu-attack = Attack…
menu-item = Use an item…
menu-move = Move to…
menu-summon = Summon on… ({ $name })
menu-inspect = Look at a piece…
menu-next-page = { $title } { $page }/{ $pages }
attack-no-effect = No effect now
attack-wins = Wins the battle!
attack-loses = Loses the battle!
orders-title = Type your orders
orders-label = @ summon, - move, x attack, ! ability
zone-hand = Hand
zone-library = Library
zone-graveyard = Graveyard
zone-pouch = Pouch
zone-exile = Exile
zone-hidden = { $count ->
    [0] —
    [one] 1 hidden card
   *[other] { $count } hidden cards
}
zones-footer = Destroying a tower draws a card from the library, in an order that nobody knows. With an empty hand, the first card of the graveyard returns.
text-round = Round { $round } of { $limit }
text-zones = Energy { $energy } · Hand { $hand } · Library { $library } · Graveyard { $graveyard }
text-hp = { $amount } HP
text-shield = { $amount } Defence
text-key = CAPITALS: the lower side · { $terrain } · + within reach · ! a unit could be hurt there
text-key-both = ? both, on terrain

## What happened

damage-shield = −{ $amount } Defence
damage-hp = −{ $amount } HP
recap-killed = { $kind ->
    [tower] destroyed { $piece }
   *[other] killed { $piece }
}
recap-hit = { $wound ->
    [0] dented the Defence of { $piece }
   *[other] hit { $piece } for { $wound }
}
recap-lost = lost { $piece }
recap-summoned = summoned { $name }
recap-used = { $unit } used { $name }
recap-found = found { $name }
recap-timed-out = ran out of time
recap-shot = hit { $piece } for { $wound } by catapult
recap-shot-down = destroyed { $piece } by catapult
recap-sheltered = { $count ->
    [one] sheltered a unit in a forest
   *[other] sheltered { $count } units in forests
}
recap-nothing = gave no order
log-empty = Nothing has happened yet.
log-turn = Round { $round }: { $name }
log-summoned = { $name } enters on { $square }
log-attacked = { $name } attacks
log-used = { $name } uses { $what }
log-moved-attacked = { $moved } and attacks
log-moved-used = { $moved } and uses { $what }
log-triggered = { $name } triggers { $what }
log-fired = { $name } fires a catapult
log-action = { $action ->
    [end] End of turn
    [timeout] Out of time
    [time-up] The battle's time is up
    [draw] Draw agreed
    [south-resigns] Blue resigns
   *[north-resigns] Red resigns
}
effect-healed = { $name } +{ $amount } HP
effect-shielded = { $name } +{ $amount } Defence
effect-sheltered = { $name } +{ $amount } Defence from the forest
effect-high-ground = includes +{ $amount } from the hill
effect-sharpened = { $name } +{ $amount } Attack
effect-slowed = { $name } −{ $amount } Speed
effect-stunned = stuns { $name }
effect-drew = draws a card
effect-loot = finds an item
effect-found = finds { $name }
effect-returned = { $name } returns to hand

## Results

result-wins = 🏆 { $name } wins
result-draw = 🤝 Draw
result-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
ending-towers = All three towers destroyed
ending-idle = Two turns in a row without an order
ending-resignation = By resignation
ending-agreement = By agreement
ending-more-towers = Tie-break on towers: { $high } to { $low }
ending-more-tower-hp = Tie-break on tower HP: { $high } to { $low }
ending-more-army-hp = Tie-break on army HP: { $high } to { $low }
ending-level = Tie-break: level in everything
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count } days

## Mentions

notice-accepted = { $player }, **{ $opponent }** accepted your challenge. Press **Play** to begin.
notice-your-turn = { $player }, it is your turn against **{ $opponent }**. It ends { $when }.
notice-over = { $player }, your battle against **{ $opponent }** is over. Press **Play** to see how it ended.
notice-warning = ⏰ { $player }, your turn against **{ $opponent }** runs out { $when }.
notice-called-off = { $player }, your battle against **{ $opponent }** was called off. It has no winner and is not rated.
