## Running out

time-battle-ends = Battle ends { $when }
time-ran-out = ⌛ Your time ran out, so your turn ended.
time-all-used = ⌛ Your time has run out, so your turns pass.
ending-time-up = Time is up
illegal-no-battle-clock = Only a Blitz battle runs out of time. End the turn instead.
remark-fourth-order = ⚠️ A Blitz turn has three orders, so yours had already ended.
remark-too-many-orders = ⚠️ A Blitz turn has only three orders, a summon included. None of these was given; **Orders…** still has your text.

## Giving time

button-give-time = Give { $time }
button-give-own-time = Give { $time } of yours
time-given = 🎁 { $name } was given { $time }
remark-no-time-to-give = ⚠️ You cannot give your opponent any more time now.

## No clock

command-challenge-clock = Whether turns are timed; they are if left out. With no clock it is unrated, and cannot be Blitz
command-challenge-clock-name = clock
no-clock-terms = no clock. It is called off only if a turn is left for { $time }.
turn-yours-no-clock = 🟢 **Your turn** · no clock
turn-of-no-clock = ⏳ **{ $name }** to move · no clock
notice-your-turn-no-clock = { $player }, it is your turn against **{ $opponent }**. There is no clock.
notice-abandoning = ⏰ { $player }, your battle against **{ $opponent }** will be called off { $when }, unless you play your turn.
off-abandoned = ⌛ The battle between **{ $first }** and **{ $second }** was called off: a turn was left for too long.
denied-blitz-needs-clock = Blitz cannot be played without its clock. Pick Standard or Daily, or leave out the `clock` option.
denied-rated-needs-clock = A battle with no clock cannot be rated. Leave out either the `rated` option or the `clock` option.
