command-cards = Browse the cards, goblins and items
command-cards-name = cards
command-cards-card = A card or item to open
command-cards-card-name = card
command-cards-class = Show only this class
command-cards-class-name = class
command-rules = How to play, with illustrated examples, and every battlefield
command-rules-name = rules

button-cards = Cards
button-rules = Rules
button-previous = Previous
button-next = Next
button-overview = Overview
page-of = { $page } of { $pages }

## The gallery

gallery-cards = All cards
gallery-knight = Knights
gallery-viking = Vikings
gallery-archer = Archers
gallery-mage = Mages
gallery-others = Goblin, tower and items
gallery-filter = Class…
gallery-pick = Take a closer look at…
gallery-cost = Cost { $cost }
gallery-melee = Melee: moves, then attacks
gallery-ranged = Ranged: moves or attacks
gallery-active = It replaces the attack, needs no straight line and then rests for a turn.
gallery-item = Items come from goblins. Each works once, on any of your units, and costs no energy and no order.
gallery-starters = In these starter decks
gallery-unknown = No card or item is called “{ $text }”. Pick one of the suggestions, or send /cards alone to see them all.
gallery-nearest = No card or item is called “{ $text }”. Did you mean one of these?
gallery-several = “{ $text }” fits more than one. Which do you mean?

## The rules. Each example describes a position in src/screens/rules/pages.rs.

rules-contents = Go to…
rules-example = { $topic }: an example
rules-you = You
rules-opponent = Opponent

rules-goal-title = The goal
rules-goal =
    Destroy the **three enemy towers** before yours fall.
    - You bring a deck of { $deck } cards and start with { $hand } in your hand.
    - A card that you summon becomes a **unit** on the board.
    - Each tower that you destroy draws you a card.
rules-goal-example = Your towers are below and theirs above, with { $hp } HP each. The field between them is one of { $maps }, each with its own terrain.

rules-turn-title = Your turn
rules-turn =
    Summon and give orders in any sequence, then press **End turn**.
    - You start with { $energy } **energy**, and gain 1 each turn and 1 for each kill.
    - **Summon** on an empty square of your first row. The unit is ready at once.
    - Each unit takes **one order** a turn.
    - If your turn starts with an empty hand, your oldest dead card comes back.
rules-turn-example = Your first turn opens with { $before } energy. The Lancer on h1 cost { $cost }, which leaves { $after } to summon on the marked squares.

rules-moving-title = Moving
rules-moving =
    A unit takes as many steps as its **Speed**, or fewer.
    - Steps go along rows and columns, and may turn corners.
    - It passes through your own pieces, but not through enemies, rocks or water.
    - It must stop on an empty square, and in the first forest that it enters.
rules-moving-example = With Speed { $speed }, the Squire on e4 reaches every marked square. It can pass through your Ram to f5, but the enemy Berserker bars the way to e6.

rules-attacking-title = Attacking
rules-attacking =
    A unit attacks one enemy within its **Range**, along a row or a column.
    - A **melee** unit (Range 1) may move and then attack.
    - A **ranged** unit moves or attacks, not both.
    - Only rocks block a shot, and there is no counter-attack.
rules-attacking-example = With Range { $range }, the Crossbow on e4 shoots over your Squire at the Berserker on e7. A rock shields the Witch on h4, and the Jarl on f5 is not in line.

rules-defence-title = Defence
rules-defence =
    A hit wears down **Defence** first, and the rest comes off **HP**. At 0 HP the piece dies.
    - Defence refills when its owner's turn starts, so gang up on one target.
    - **Penetration** ignores that much Defence.
    - **Lethality** takes that much more HP, if the hit gets past Defence.
rules-defence-example = The Axeman had { $hp } HP. The Squire hit it for { $attack }: Defence took { $absorbed }, and HP { $wound }. With no Defence left, it took all { $second } of the Lancer's hit, and has { $left } HP.

rules-abilities-title = Abilities
rules-abilities =
    Every card has an ability as strong as its **Power**. Most work by themselves.
    - An **active** one replaces the attack and then rests for a turn. It reaches any enemy within Range, counted in steps, with no need for a line and over rocks.
    - **Slow** lowers a unit's Speed in its next turn.
    - **Stun** costs a unit its next order.
rules-abilities-example = The Pyromancer on e4 aims Fireball at f6, which is not in line. With Power { $power }, it hits all { $count } marked enemies for { $power } each, before Defence.

rules-goblins-title = Goblins and items
rules-goblins = A goblin has { $hp } HP and never moves. When your turn ends, it hits each of your adjacent units for { $attack }. Kill it for an **item**, which any of your units can use once, for free. Except in Blitz, the second player starts with the Healing Draught.
rules-goblins-example = The Lancer rode from h1 and killed the goblin on h5, for { $gain } energy and the Whetstone. With Power { $power }, it would get +{ $power } Attack from it.

rules-ending-title = How it ends
rules-ending =
    The third tower wins at once. Otherwise, after round { $rounds }, the winner is whoever has:
    1. more towers standing, or else
    2. more tower HP, or else
    3. more HP in their units.

    If all are equal, it is a draw. Losing every unit is not a defeat: cards come back. Resigning and offering a draw are under **More…**
rules-ending-example = Each side has { $towers } towers left. Yours have { $yours } HP to their { $theirs }, so you win, though their army is stronger.

rules-formats-title = Formats and clocks
rules-formats =
    - In Standard and Daily, your turn ends when its time is up. Let that happen twice in a row without doing anything, and you lose.
    - Blitz has towers of { $hp } HP and lasts { $rounds } rounds. Whoever moves second starts with { $energy } energy. A summon counts as an order; an item does not. Once your clock runs out, your turns pass. After 3 minutes in all, the tie-break decides.
rules-formats-example = A Blitz turn: summon the Lancer, ride it into the goblin, summon the Gryphon. That makes { $orders } orders, so the turn has ended by itself.

rules-reading-title = Reading the board
rules-reading =
    - Under a unit: its **HP**, and a sword (melee) or a target (ranged). Each small shield is 1 **Defence**.
    - Pale squares are within reach. A tab is the most HP you could lose there; a skull, death.
    - Gold corners are targets, with what the blow would do.
    - Dots show a move, pink a blow, gold dots a catapult's shot.
    - A player's bar: towers, energy, items, then hand, **library** (to draw), **graveyard** (dead) and **exile** (used items).
rules-reading-example = Your Squire on e5 has { $hp } HP and { $defence } Defence. It can strike the Berserker or walk away.

rules-terrain-title = Terrain
rules-terrain-example = Your Squire's catapult on d4 has just hit the tower on { $tower } for { $wound }. The Witch shelters in a forest, and h4 is a hill. A bridge is plain ground.

rules-maps-title = Battlefields
