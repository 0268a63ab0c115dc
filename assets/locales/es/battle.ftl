## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-deck = Mazo…
button-play = Jugar
button-menu = Menú
button-back = Volver
button-share = Compartir
button-challenge = Desafiar
button-rematch = Revancha
button-undo = Deshacer
button-orders = Órdenes…
button-more = Más…
button-end-turn = Terminar
button-summon = Invocar
button-units = Tropas
button-refresh = Actualizar
button-board = Tablero
button-threats-on = Amenazas
button-threats-off = Ocultar amenazas
button-text-board = Tablero de texto
button-picture-board = Tablero con imagen
button-zones = Zonas
button-log = Registro
button-auto = Auto
button-bring-board = Traer el tablero
button-offer-draw = Ofrecer tablas
button-agree-draw = Aceptar tablas
button-refuse-draw = Seguir jugando
button-resign = Rendirse
button-earlier = Anterior
button-later = Siguiente

## Start menu

menu-goal = Invoca tus cartas, cruza el tablero y **destruye las tres torres enemigas** antes de que caigan las tuyas.
open-heading = **Tus batallas**
open-placeholder = Abrir una batalla…
open-against = contra { $name }
open-more = y { $count } más en la lista
open-sent = Desafío enviado
open-received = Te han desafiado
open-awaited = Te están esperando
open-waiting = Esperando al rival
open-ends = acaba { $when }
open-your-turn = Tu turno
open-their-turn = Turno del rival
play-none = Ahora mismo no estás en ninguna batalla.
play-which = Tienes varias batallas, así que no se dio ninguna orden. Repite el comando y elige una con la opción `batalla`.

## Challenges

how-to-challenge = Para desafiar a alguien en concreto, usa `/desafiar`. O elige abajo un formato para lanzar un desafío que cualquiera pueda aceptar.
format-standard-terms = 3 minutos por turno, unos 15 minutos en total.
format-blitz-terms = 90 segundos por bando, 3 órdenes por turno, 3 minutos como mucho.
format-daily-terms = 24 horas por turno, alrededor de una semana en total.
challenge-named = ⚔️ { $guest }, ¡{ $host } te desafía a una batalla!
challenge-rematch = ⚔️ { $guest }, ¡{ $host } quiere la revancha, cambiando de bando!
challenge-open = ⚔️ { $host } busca batalla. ¡Cualquiera puede aceptar!
challenge-mirror = **Mazos espejo**: ambos juegan con { $cards }, en el mismo orden.
mirror-decks = Mazos espejo
mirror-decks-reminder = 🪞 Mazos espejo: ambos reciben las mismas cartas.
deck-mirrored = Mazo espejo
challenge-expires = Caduca { $when }.
challenge-private = Privada
picker-intro = Elige tu mazo. Quedará como tu mazo por defecto para próximas batallas.
picker-chosen = ✅ Jugarás con { $name }
picker-shared = Ambos jugarán con él, así que el desafío muestra sus cartas.
picker-secret = Nadie ve tu elección antes de que empiece la batalla.
picker-placeholder = Elige un mazo…
off-declined = 🏳️ **{ $second }** rechazó el desafío de **{ $first }**.
off-cancelled = 🏳️ **{ $first }** canceló el desafío.
off-expired = ⌛ El desafío de **{ $first }** caducó.
off-no-show = ⌛ La batalla entre **{ $first }** y **{ $second }** se canceló: uno de los dos no se presentó.
off-left = 🏳️ La batalla entre **{ $first }** y **{ $second }** se canceló: uno de los dos se retiró al empezar.
battle-name = { $kind ->
    [0] Asedio de { $site }
    [1] Batalla de { $site }
    [2] Asalto a { $site }
   *[other] Choque en { $site }
}
battle-site = { $number ->
    [0] Valcuervo
    [1] Vadohierro
    [2] Aguagrís
    [3] Campoespino
    [4] Peñalobo
    [5] Montebrasa
    [6] Valniebla
    [7] Robleumbrío
    [8] Torretrueno
    [9] Ciénaga Negra
    [10] Picohelado
    [11] Lagodorado
    [12] Hondonada
    [13] Riscorrojo
    [14] Arroyoplata
   *[other] Marcaviento
}
level-random = Bufón (máquina)
level-squire = Escudero (máquina)
level-knight = Caballero (máquina)
level-warlord = Caudillo (máquina)

## The board and the panel

versus = { $first } contra { $second }
turn-gathering = ⏳ Esperando a que **{ $name }** pulse **Jugar**. Si no, se cancela { $when }.
turn-of = ⏳ Mueve **{ $name }** · acaba { $when }
turn-computer = ⏳ **{ $name }** está moviendo…
turn-auto = 🤖 La máquina está dando tus órdenes…
turn-yours = 🟢 **Tu turno** · acaba { $when }
turn-yours-early = 🟢 **Tu turno** · sin reloj hasta que llegue tu rival
orders-left = { $count ->
    [one] queda 1 orden
   *[other] quedan { $count } órdenes
}
warning-idle = ⚠️ Tu último turno se agotó sin órdenes. Otro igual y pierdes la batalla.
warning-forbidden = ⚠️ No puedo escribir en el canal de esta batalla, así que no hay tablero público ni avisos. Desde otro canal puedes traer el tablero en **Más…**; `/jugar` siempre abre este panel.
warning-channel-gone = ⚠️ El canal de esta batalla ya no existe. En **Más…** puedes traer aquí su tablero.
draw-offered-by = 🤝 { $name } ofrece tablas.
draw-offered-to-you = 🤝 Te ofrecen tablas: responde en **Más…**
draw-offered-by-you = 🤝 Has ofrecido tablas.
confirm-end = ⚠️ **Aún puedes atacar.** ¿Terminas el turno de todos modos?
confirm-resign = **¿Te rindes?** No se puede deshacer.
only-items-left = Ya diste todas las órdenes. Aún puedes usar un objeto.
only-crews-left = Quien sigue en su catapulta dispara. Pulsa **Terminar**.
nothing-left = Ya diste todas las órdenes. Pulsa **Terminar**.
stat-line = Vida { $hp } · Ataque { $attack } · Defensa { $defence } · Alcance { $range } · Velocidad { $speed } · Poder { $power }
card-price = ⚡{ $cost } de tus { $energy }
card-too-dear = cuesta ⚡{ $cost } y tienes { $energy }
status-spent = ya actuó
status-stunned = aturdida
status-slowed = −{ $amount } de Velocidad
status-sharpened = +{ $amount } de Ataque
status-cooldown = habilidad en reposo
menu-attack = Atacar…
menu-item = Usar un objeto…
menu-move = Mover a…
menu-summon = Invocar en… ({ $name })
menu-inspect = Ver una pieza…
menu-next-page = { $title } { $page }/{ $pages }
attack-no-effect = Ahora no haría nada
attack-wins = ¡Ganas la batalla!
attack-loses = ¡Pierdes la batalla!
orders-title = Escribe tus órdenes
orders-label = @ invoca, - mueve, x ataca, ! habilidad
zone-hand = Mano
zone-library = Biblioteca
zone-graveyard = Cementerio
zone-pouch = Bolsa
zone-exile = Exilio
zone-hidden = { $count ->
    [0] —
    [one] 1 carta oculta
   *[other] { $count } cartas ocultas
}
zones-footer = Al destruir una torre robas una carta de la biblioteca, cuyo orden nadie conoce. Con la mano vacía, vuelve la primera carta del cementerio.
text-round = Ronda { $round } de { $limit }
text-zones = Energía { $energy } · Mano { $hand } · Biblioteca { $library } · Cementerio { $graveyard }
text-hp = { $amount } de Vida
text-shield = { $amount } de Defensa
text-key = MAYÚSCULAS: el bando de abajo · { $terrain } · + al alcance · ! una tropa podría sufrir daño
text-key-both = ? ambas cosas, en un terreno

## What happened

damage-shield = −{ $amount } Defensa
damage-hp = −{ $amount } Vida
recap-killed = { $kind ->
    [tower] destruyó { $piece }
   *[other] mató a { $piece }
}
recap-hit = { $wound ->
    [0] melló la Defensa de { $piece }
   *[other] quitó { $wound } a { $piece }
}
recap-lost = perdió a { $piece }
recap-summoned = invocó a { $name }
recap-used = { $unit } usó { $name }
recap-found = encontró { $name }
recap-timed-out = se quedó sin tiempo
recap-shot = quitó { $wound } a { $piece } con catapulta
recap-shot-down = destruyó { $piece } con catapulta
recap-sheltered = { $count ->
    [one] resguardó una tropa en el bosque
   *[other] resguardó { $count } tropas en el bosque
}
recap-nothing = no dio órdenes
log-empty = Aún no ha pasado nada.
log-turn = Ronda { $round }: { $name }
log-summoned = { $name } entra en { $square }
log-attacked = { $name } ataca
log-used = { $name } usa { $what }
log-moved-attacked = { $moved } y ataca
log-moved-used = { $moved } y usa { $what }
log-triggered = { $name } activa { $what }
log-fired = { $name } dispara la catapulta
log-action = { $action ->
    [end] Fin del turno
    [timeout] Tiempo agotado
    [time-up] Se acabó el tiempo de la batalla
    [draw] Tablas de mutuo acuerdo
    [south-resigns] Se rinde el bando azul
   *[north-resigns] Se rinde el bando rojo
}
effect-healed = { $name } +{ $amount } Vida
effect-shielded = { $name } +{ $amount } Defensa
effect-sheltered = { $name } +{ $amount } Defensa por el bosque
effect-high-ground = incluye +{ $amount } por la colina
effect-sharpened = { $name } +{ $amount } Ataque
effect-slowed = { $name } −{ $amount } Velocidad
effect-stunned = aturde a { $name }
effect-drew = roba una carta
effect-loot = encuentra un objeto
effect-found = encuentra { $name }
effect-returned = { $name } vuelve a la mano

## Results

result-wins = 🏆 Gana { $name }
result-draw = 🤝 Tablas
result-rounds = { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
ending-towers = Las tres torres, destruidas
ending-idle = Dos turnos seguidos sin órdenes
ending-resignation = Por rendición
ending-agreement = De mutuo acuerdo
ending-more-towers = Desempate por torres: { $high } a { $low }
ending-more-tower-hp = Desempate por Vida de las torres: { $high } a { $low }
ending-more-army-hp = Desempate por Vida de las tropas: { $high } a { $low }
ending-level = Desempate: igualados en todo
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days = { $count } días

## Mentions

notice-accepted = { $player }, **{ $opponent }** aceptó tu desafío. Pulsa **Jugar** para empezar.
notice-your-turn = { $player }, te toca contra **{ $opponent }**. Tu turno acaba { $when }.
notice-over = { $player }, tu batalla contra **{ $opponent }** ha terminado. Pulsa **Jugar** para ver cómo acabó.
notice-warning = ⏰ { $player }, tu turno contra **{ $opponent }** se agota { $when }.
notice-called-off = { $player }, tu batalla contra **{ $opponent }** se canceló. No tiene ganador y no puntúa.
