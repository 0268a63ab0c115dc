## Buttons

button-draw-offer = Draw offer…

## Above the board

panel-against = Against **{ $name }**
panel-your-deck = 🃏 Your deck: **{ $name }**
nothing-to-order = You have no order to give this turn. Press **End turn**.
confirm-end-again = ⚠️ **This is a new turn.** End it with no order?
confirm-draw = **Agree to a draw?** Finishing a turn declines it.
challenge-default-deck = **Accept** plays your default deck. **Deck…** shows it to you alone, or changes it.
challenge-same-decks = Both keep their decks, unless they pick another with **Deck…**

## Dangers and forecasts

danger-loss = ⚠ Could lose up to { $amount } HP
danger-deadly = ☠ Could die there
leaves-catapult = Leaves the catapult
text-dangers = The most HP that a unit could lose: { $squares }
attack-own-losses = Your { $losses }

## What happened

recap-hurt = { $piece } lost { $wound } HP
recap-goblin = a goblin { $deed }
recap-stunned = left { $piece } stunned
log-goblin-strikes = { $name } strikes

## Near the round limit. A battle in progress never says "wins".

limit-rounds-left = ⚖️ { $count } rounds left.
limit-last-round = 🔔 **Last round.**
limit-last-turn = 🔔 **Last turn.**
limit-your-last-turn = 🔔 **Your last turn.**
limit-leader = { $name } would win on { $measure ->
    [0] towers
    [1] tower HP
   *[2] army HP
}, { $high }–{ $low }.
limit-level = Level in everything so far.
