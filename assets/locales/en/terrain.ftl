terrain-rock = Rock
terrain-water = Water
terrain-forest = Forest
terrain-hill = Hill
terrain-catapult = Catapult
terrain-bridge = Bridge
terrain-squares = { $name }: { $squares }.

## What each does. The amounts come from the ruleset.

terrain-rock-text = Blocks the way, and shots too.
terrain-water-text = Blocks the way, but not shots.
terrain-forest-text = A move that enters it ends there. Gives +{ $amount } Defence when your turn ends.
terrain-hill-text = Attacks made from it deal +{ $amount }. Abilities and items do not.
terrain-catapult-text = When your turn starts, a unit on it hits the nearest enemy tower for { $amount }, and keeps its order.

## The same for a unit that stands there, in a few words.

terrain-effect = { $terrain ->
    [forest] Forest: +{ $amount } Defence at your turn's end
    [hill] Hill: +{ $amount } on attacks
   *[catapult] Catapult: hits tower { $tower } for { $amount } a turn
}
terrain-standing = { $terrain ->
    [forest] in a forest
    [hill] on a hill
   *[catapult] on a catapult
}
