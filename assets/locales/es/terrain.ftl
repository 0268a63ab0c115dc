terrain-rock = Roca
terrain-water = Agua
terrain-forest = Bosque
terrain-hill = Colina
terrain-catapult = Catapulta
terrain-bridge = Puente
terrain-squares = { $name }: { $squares }.

## What each does. The amounts come from the ruleset.

terrain-rock-text = Corta el paso, y también los disparos.
terrain-water-text = Corta el paso, pero no los disparos.
terrain-forest-text = Quien entra se detiene ahí. Da +{ $amount } de Defensa al acabar tu turno.
terrain-hill-text = Los ataques desde ella hacen +{ $amount }. Las habilidades y los objetos, no.
terrain-catapult-text = Al empezar tu turno, la tropa que la ocupa hace { $amount } de daño a la torre enemiga más cercana, sin gastar su orden.

## The same for a unit that stands there, in a few words.

terrain-effect = { $terrain ->
    [forest] Bosque: +{ $amount } de Defensa al acabar tu turno
    [hill] Colina: +{ $amount } al atacar
   *[catapult] Catapulta: { $amount } de daño por turno a la torre { $tower }
}
terrain-standing = { $terrain ->
    [forest] en un bosque
    [hill] en una colina
   *[catapult] en una catapulta
}
