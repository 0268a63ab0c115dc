# An ability reads as when-*, holding does-*, holding whom-*.

this-and-that = { $first } y { $second }

when-passive = { $does }.
when-moved = { $does } si se aleja { $distance } o más casillas antes de atacar.
when-distant = { $does } contra objetivos a { $distance } o más casillas.
when-against-tower = { $does } contra torres.
when-wounded = { $does } mientras le falte Vida.
when-after-attack = Tras atacar, { $does }.
when-attacked = Si sobrevive a un ataque desde una casilla adyacente, { $does }.
when-kill = Al matar a una tropa o a un goblin, { $does }.
when-death = Al morir, { $does }.
when-end-of-turn = Al final de tu turno, { $does }.
when-active = Activa: { $does }.

## $who is "itself", "again" (the target was just named) or "other".

does-hit = inflige { $amount } de daño { $whom }
does-piercing-hit = inflige { $amount } de daño { $whom }, ignorando su Defensa
does-heal = { $who ->
    [itself] recupera { $amount } de Vida
   *[other] cura { $amount } de Vida { $whom }
}
does-attack = { $who ->
    [itself] tiene +{ $amount } de Ataque
   *[other] da +{ $amount } de Ataque { $whom }
}
does-defence = { $who ->
    [itself] gana +{ $amount } de Defensa
   *[other] da +{ $amount } de Defensa { $whom }
}
does-energy = te da { $amount } de energía extra
does-penetration = sus ataques ignoran { $amount } de Defensa (Penetración)
does-lethality = sus ataques quitan { $amount } más de Vida si superan la Defensa (Letalidad)
does-slow = { $who ->
    [again] le resta { $amount } de Velocidad un turno
   *[other] resta { $amount } de Velocidad { $whom } durante un turno
}
does-stun = { $who ->
    [again] lo aturde un turno
   *[other] aturde { $whom } durante un turno
}
does-fly = se mueve a través de enemigos y de todo terreno

## Each carries its "a", which contracts with "el".

whom-itself = a sí misma
whom-target = al objetivo
whom-attacker = al atacante
whom-enemy = { $distance ->
    [1] a un enemigo adyacente
   *[other] a un enemigo a { $distance } casillas o menos
}
whom-enemies = { $distance ->
    [1] a cada enemigo adyacente
   *[other] a cada enemigo a { $distance } casillas o menos
}
whom-other-enemies = { $distance ->
    [1] a los demás enemigos adyacentes
   *[other] a los demás enemigos a { $distance } casillas o menos
}
whom-beside = a cada enemigo junto a él
whom-line = a los demás enemigos en su línea de tiro
whom-allies = { $distance ->
    [1] a cada tropa aliada adyacente
   *[other] a cada tropa aliada a { $distance } casillas o menos
}
whom-most-wounded = a la tropa aliada más herida a { $distance } casillas o menos

## Items, by effect.

use-heal = La tropa recupera tanta Vida como su Poder.
use-defence = La tropa gana tanta Defensa como su Poder hasta tu próximo turno.
use-attack = La tropa gana tanto Ataque como su Poder durante este turno.
use-hit = La tropa inflige tanto daño como su Poder { $whom }.

goblin-text = Al final de tu turno, inflige { $attack } de daño a tus tropas adyacentes. Mátalo para ganar 1 de energía y un objeto.
tower-text = Tiene { $hp } de Vida ({ $blitz } en Blitz) y no se cura. Destruye una para robar una carta, y las tres para ganar.
