button-review = Review
review-heading = 🔍 **Review: { $name }**
review-points = { $count ->
    [0] **No turning point.** The computer found no single turn that gave away much.
    [one] **One turning point**, with the chances of { $name }:
   *[other] **{ $count } turning points**, with the chances of { $name }:
}
review-line = **{ $number }** · { $mark } Round { $round }: **{ $played }%**, or { $better }% { $own ->
    [true] if played better
   *[false] facing a better turn
}
review-no-turns = **No turning point:** the battle ended before any turn was played out.
review-cut-short = The last turn was cut short. When it began, { $name } had a { $chances }% chance.
review-footer = Computer estimates. A ring is the better turn.
review-swing = Chances of { $name }: { $played }%, or { $better }% with the better turn.
review-point = { $number } · Round { $round }
review-chart = Chart
review-show-before = Before
review-show-played = Played
review-show-better = Better turn
review-words = Text
review-played = Played
review-better = ⭐ Better turn
review-no-orders = End the turn with no orders.

## Why a turn was a turning point

why-missed-win = There was a win on the board: the better turn destroys the last tower.
why-missed-tie-break = There was a win on the board: the better turn comes out ahead in the tie-break.
why-missed-draw = This turn lost the tie-break, and the better turn holds a draw.
why-clock = The clock ran out, and orders that could have been given were lost.
why-allowed-win = This turn left the opponent a win on their next turn, and the better turn prevents it.
why-missed-kill = { $kind ->
    [tower] The better turn destroys **{ $piece }**, which was left standing.
    [goblin] The better turn kills **{ $piece }** and takes its item.
   *[other] The better turn kills **{ $piece }**, which was left alive.
}
why-exposed = { $kind ->
    [tower] After this turn the enemy could destroy **{ $piece }**; after the better turn it cannot.
   *[other] After this turn the enemy could kill **{ $piece }**; after the better turn it cannot.
}
why-shelled = After this turn a catapult destroys **{ $piece }**; after the better turn it stands.
why-missed-ground = { $terrain ->
    [catapult] The better turn has the **{ $name }** on the catapult at { $square }, where it fires at a tower every turn.
    [hill] The better turn has the **{ $name }** on the hill at { $square }, where its attacks hit harder.
   *[forest] The better turn has the **{ $name }** in the forest at { $square }, where it gains Defence.
}
why-lost = This turn cost the life of the **{ $name }**, which survives the better turn.
why-unsummoned = The better turn brings more units into the battle, the **{ $name }** among them.
why-tower-damage = The better turn takes **{ $better } HP** from the towers instead of { $played }.
why-damage = The better turn takes **{ $better } HP** from the enemy's units instead of { $played }.
why-other-summon = The better turn summons the **{ $better }** instead of the { $played }.
why-in-reach = This turn left **{ $piece }** within the enemy's reach, and the better turn keeps it out.
why-missed-threat = The better turn threatens more enemy pieces, **{ $piece }** among them.
why-placement = No single blow explains it: the computer prefers another formation, with the **{ $name }** on { $better } instead of { $played }.
why-choices = No single blow explains it: the computer prefers another choice of cards, items or targets.

## The chart

picture-chances-title = Winning chances of { $name }
picture-chances-round = Round
picture-chances-alt = Chart of the winning chances of { $name }, in percent, at the start and after each turn: { $percents }.

## Refusals

denied-no-review = A battle can be reviewed only once it has been played to its end. `/battles` lists the finished ones.
denied-too-many-reviews = You have asked for { $limit } new reviews in a short while, which is the limit. You can ask for another { $when }.
denied-reviews-busy = Too many battles are being reviewed right now. Try again in a few minutes; the replay still works.
