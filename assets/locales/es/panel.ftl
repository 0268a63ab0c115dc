## Buttons

button-draw-offer = Oferta de tablas…

## Above the board

panel-against = Contra **{ $name }**
panel-your-deck = 🃏 Tu mazo: **{ $name }**
nothing-to-order = No tienes órdenes que dar este turno. Pulsa **Terminar**.
confirm-end-again = ⚠️ **Este es un turno nuevo.** ¿Lo terminas sin dar órdenes?
confirm-draw = **¿Aceptas las tablas?** Si terminas un turno, las rechazas.
challenge-default-deck = **Aceptar** usa tu mazo por defecto. **Mazo…** te lo muestra solo a ti, o lo cambia.
challenge-same-decks = Ambos conservan su mazo, salvo que elijan otro en **Mazo…**

## Dangers and forecasts

danger-loss = ⚠ Podría perder hasta { $amount } de Vida
danger-deadly = ☠ Podría morir ahí
leaves-catapult = Deja la catapulta
text-dangers = La Vida que una tropa podría perder, como mucho: { $squares }
attack-own-losses = Tu { $losses }

## What happened

recap-hurt = { $piece } perdió { $wound } de Vida
recap-goblin = un goblin { $deed }
recap-stunned = aturdió a { $piece }
log-goblin-strikes = { $name } golpea

## Near the round limit

limit-rounds-left = ⚖️ Quedan { $count } rondas.
limit-last-round = 🔔 **Última ronda.**
limit-last-turn = 🔔 **Último turno.**
limit-your-last-turn = 🔔 **Tu último turno.**
limit-leader = { $name } ganaría por { $measure ->
    [0] torres
    [1] Vida de las torres
   *[2] Vida de las tropas
}, { $high }–{ $low }.
limit-level = Por ahora, igualados en todo.
