## Running out

time-battle-ends = Fin { $when }
time-ran-out = ⌛ Se agotó tu tiempo, así que tu turno terminó.
time-all-used = ⌛ Se ha agotado tu tiempo, así que tus turnos pasan solos.
ending-time-up = Se acabó el tiempo
illegal-no-battle-clock = Solo a una batalla Blitz se le acaba el tiempo. Termina el turno en su lugar.
remark-fourth-order = ⚠️ Un turno de Blitz tiene tres órdenes, así que el tuyo ya había terminado.
remark-too-many-orders = ⚠️ Un turno de Blitz solo tiene tres órdenes, contando las invocaciones. No se dio ninguna de estas; tu texto sigue en **Órdenes…**

## Giving time

button-give-time = Dar { $time }
button-give-own-time = Dar { $time } tuyos
time-given = 🎁 { $name } ha recibido { $time }
remark-no-time-to-give = ⚠️ Ahora no puedes dar más tiempo a tu rival.

## No clock

command-challenge-clock = Si los turnos tienen reloj; lo tienen si no lo indicas. Sin él no puntúa, ni puede ser Blitz
command-challenge-clock-name = reloj
no-clock-terms = sin reloj. Solo se cancela si un turno queda sin jugar { $time }.
turn-yours-no-clock = 🟢 **Tu turno** · sin reloj
turn-of-no-clock = ⏳ Mueve **{ $name }** · sin reloj
notice-your-turn-no-clock = { $player }, te toca contra **{ $opponent }**. No hay reloj.
notice-abandoning = ⏰ { $player }, tu batalla contra **{ $opponent }** se cancelará { $when } si no juegas tu turno.
off-abandoned = ⌛ La batalla entre **{ $first }** y **{ $second }** se canceló: un turno quedó sin jugar demasiado tiempo.
denied-blitz-needs-clock = El Blitz no se puede jugar sin reloj. Elige Estándar o Diaria, o quita la opción `reloj`.
denied-rated-needs-clock = Una batalla sin reloj no puede puntuar. Quita la opción `puntuable` o la opción `reloj`.
