# An ability reads as when-*, holding does-*, holding whom-*.

this-and-that = { $first } and { $second }

when-passive = { $does }.
when-moved = { $does } if it moves { $distance } or more squares away before attacking.
when-distant = { $does } against targets { $distance } or more squares away.
when-against-tower = { $does } against towers.
when-wounded = { $does } while below full HP.
when-after-attack = After attacking, { $does }.
when-attacked = When it survives an attack from an adjacent square, { $does }.
when-kill = When it kills a unit or goblin, { $does }.
when-death = When it dies, { $does }.
when-end-of-turn = At the end of your turn, { $does }.
when-active = Active: { $does }.

## $who is "itself", "again" (the target was just named) or "other".

does-hit = hits { $whom } for { $amount }
does-piercing-hit = hits { $whom } for { $amount }, ignoring Defence
does-heal = { $who ->
    [itself] regains { $amount } HP
   *[other] restores { $amount } HP to { $whom }
}
does-attack = { $who ->
    [itself] has +{ $amount } Attack
   *[other] gives +{ $amount } Attack to { $whom }
}
does-defence = { $who ->
    [itself] gains +{ $amount } Defence
   *[other] gives +{ $amount } Defence to { $whom }
}
does-energy = gives you { $amount } extra energy
does-penetration = its attacks ignore { $amount } Defence (Penetration)
does-lethality = its attacks that get past Defence take { $amount } more HP (Lethality)
does-slow = { $who ->
    [again] slows it by { $amount } for a turn
   *[other] slows { $whom } by { $amount } for a turn
}
does-stun = { $who ->
    [again] stuns it for a turn
   *[other] stuns { $whom } for a turn
}
does-fly = moves through enemies and any terrain

whom-itself = itself
whom-target = the target
whom-attacker = the attacker
whom-enemy = { $distance ->
    [1] an adjacent enemy
   *[other] an enemy within { $distance } squares
}
whom-enemies = { $distance ->
    [1] every adjacent enemy
   *[other] every enemy within { $distance } squares
}
whom-other-enemies = { $distance ->
    [1] every other adjacent enemy
   *[other] every other enemy within { $distance } squares
}
whom-beside = every enemy next to it
whom-line = every other enemy in its line of fire
whom-allies = { $distance ->
    [1] each adjacent allied unit
   *[other] each allied unit within { $distance } squares
}
whom-most-wounded = the most wounded allied unit within { $distance } squares

## Items, by effect.

use-heal = The unit regains HP equal to its Power.
use-defence = The unit gains Defence equal to its Power until your next turn.
use-attack = The unit gains Attack equal to its Power for this turn.
use-hit = The unit hits { $whom } for as much as its Power.

goblin-text = At the end of your turn, hits each of your adjacent units for { $attack }. Kill it for 1 energy and an item.
tower-text = Has { $hp } HP ({ $blitz } in Blitz) and never heals. Destroy one to draw a card, and all three to win.
