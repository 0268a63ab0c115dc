## Commands

command-tournament = Organiza un torneo, o busca uno
command-tournament-name = torneo
command-tournament-create = Abre la inscripción de un torneo que se lleva solo
command-tournament-create-name = crear
command-tournament-create-title = Cómo se llama
command-tournament-create-title-name = nombre
command-tournament-create-system = Suizo: todos juegan cada ronda. Eliminatoria: quien pierde sale. Liga: todos contra todos, hasta 16
command-tournament-create-system-name = sistema
command-tournament-create-format = A qué ritmo se juegan sus batallas; Estándar si no lo indicas
command-tournament-create-format-name = formato
command-tournament-create-map = Dónde se libran sus batallas; por sorteo en cada una si no lo indicas
command-tournament-create-map-name = mapa
command-tournament-create-rounds = Cuántas rondas tiene un Suizo; las justas para dar un ganador si no lo indicas
command-tournament-create-rounds-name = rondas
command-tournament-create-start = Cuándo empieza, como 30m, 2h o 20:00 UTC+1; al pulsar Empezar si no lo indicas
command-tournament-create-start-name = inicio
command-tournament-create-players = Cuántos jugadores pueden unirse como máximo
command-tournament-create-players-name = jugadores
command-tournament-create-rated = Si sus batallas cuentan para la clasificación; cuentan si no lo indicas
command-tournament-create-rated-name = puntuable
command-tournament-create-mirror = En cada batalla ambos juegan con el mazo de quien sale, y el mismo reparto
command-tournament-create-mirror-name = espejo
command-tournament-list = Los torneos próximos, en curso y pasados de este servidor
command-tournament-list-name = lista

## Buttons

button-tournaments = Torneos
button-tournament = Torneo
button-organisers-anyone = Torneos: crean todos
button-organisers-managers = Torneos: solo gestores
button-leave = Salir
button-stay = Quedarme
button-players = Jugadores
button-manage = Gestionar…
button-standings = Tabla
button-bracket = Cuadro
button-podium = Podio
button-as-text = Texto
button-as-picture = Imagen
button-results-file = CSV
button-correct = Corregir resultado…
button-remove-player = Expulsar…
button-remove = Expulsar
button-bring-tournament = Traerlo a este canal
button-cancel-tournament = Cancelar el torneo…
button-cancel-for-good = Cancelar el torneo

## The public message

system-swiss = Suizo
system-knockout = Eliminatoria
system-league = Liga
system-swiss-rule = Todos juegan cada ronda, contra alguien con puntos parecidos.
system-knockout-rule = Quien pierde queda fuera. Con tablas pasa el mejor cabeza de serie, por puntuación.
system-league-rule = Todos juegan una vez contra todos.
tournament-patience = Acude a cada batalla en menos de { $time }, o la pierdes.
tournament-forfeits = Con { $count } ausencias quedas fuera.
tournament-unnamed = Torneo { $id }
tournament-rated = Puntuable
tournament-unrated = No puntuable
tournament-rounds = { $count ->
    [one] 1 ronda
   *[other] { $count } rondas
}
tournament-players = { $count } jugadores
tournament-starts = ⏰ Empieza { $when }, el { $time }
tournament-waits = ⏰ Empieza cuando quien lo organiza pulse **Empezar**, o caduca { $when }
tournament-signed-up = 👥 **{ $count }** de { $most }
tournament-sign-up = Inscripción: { $count } de { $most }
tournament-organiser = Lo organiza { $user }
tournament-round = Ronda { $number } de { $total }
tournament-quarter-finals = Cuartos
tournament-semi-finals = Semifinales
tournament-final = Final
tournament-finished = Resultado final
tournament-page = Pág. { $page } de { $pages }
tournament-battles-left = { $count ->
    [one] queda 1 batalla
   *[other] quedan { $count } batallas
}
tournament-corrections = { $count ->
    [one] La organización ha fijado 1 resultado.
   *[other] La organización ha fijado { $count } resultados.
}
tournament-champion = 🏆 { $name } gana el torneo
tournament-no-champion = 🏳️ Terminó sin campeón
tournament-cut-short = Terminó tras la ronda { $count } de { $total }: no quedaban jugadores que emparejar.
tournament-off-cancelled = 🏳️ Se ha cancelado el torneo **{ $name }**.
tournament-off-too-few = ⌛ Se ha cancelado el torneo **{ $name }**: a la hora de empezar no había dos jugadores.
tournament-off-never-started = ⌛ Se ha cancelado el torneo **{ $name }**: nadie pulsó **Empezar** en una semana.
tournament-nothing-live = Ahora no se juega ninguna batalla.

## Its battles

turn-gathering-or-forfeit = ⏳ Esperando a que **{ $name }** pulse **Jugar**. Si no, pierde por ausencia { $when }.
result-forfeit = Por ausencia: el rival no acudió
resign-early-in-tournament = Es una derrota en tu torneo. Tan pronto no puntúa, hasta { $limit } veces al día; a partir de ahí cuenta también para tu puntuación.
admin-confirm-end-in-tournament = ¿Terminar `{ $id }`, **{ $players }**? No tendrá repetición ni puntuará, y su torneo la cuenta como tablas. Para dar un ganador, pulsa **Gestionar…** en el torneo.
off-organiser = 🏳️ Se ha cancelado la batalla entre **{ $first }** y **{ $second }**: su torneo ya no la necesita.

## Standings, bracket and podium

standings-key = Tabla: puntos (desempate)
standings-withdrawn = fuera del torneo
bracket-alt = Cuadro. { $rounds } { $page }
bracket-over = { $first } elimina a { $second }
bracket-both-out = { $first } y { $second } quedan fuera
bracket-awaits = { $name } espera rival
bracket-withdrew = { $name } se retiró
bracket-bye = { $name } descansa
podium-alt = El podio: { $places }.
podium-empty-alt = Un podio vacío, con una corona en lo más alto.
picture-standings-round = Ronda
picture-standings-points = Puntos
picture-standings-tie-break = Desemp.
picture-bracket-bye = (descanso)
verdict-playing = En juego
verdict-won = Ganó { $name }
verdict-forfeited = Ausencia de { $name }
verdict-both-forfeited = Ausencia de ambos
verdict-drawn = Tablas
verdict-bye = Descanso
results-file = La tabla final de **{ $name }**.
results-file-alt = La tabla final, en CSV.

## A player's own screens

prospect-not-entered = No estás en este torneo.
prospect-signed-up = ✅ Te has inscrito.
prospect-playing = 🟢 Juegas contra **{ $name }**. Pulsa **Jugar**.
prospect-bye = 💤 En esta ronda descansas.
prospect-waiting = ⏳ Vuelves a jugar cuando acabe esta ronda.
prospect-finished = Ya has jugado aquí tu última batalla.
prospect-left = Has salido de este torneo.
prospect-removed = La organización te ha expulsado de este torneo.
prospect-absent = Has quedado fuera por faltar dos veces.
entry-joined = ✅ Estás en **{ $name }**, con el mazo **{ $deck }**.
entry-pick = Elige un mazo para unirte a **{ $name }**.
entry-secret = Lo juegas en todas las rondas, tal como era al elegirlo. Puedes volver a elegir hasta que empiece.
entry-mirror = En cada batalla ambos juegan con el mazo de quien sale. Puedes volver a elegir hasta que empiece.
leave-confirm = ¿Salir de **{ $name }**? No podrás volver ni ganar una medalla.
leave-forfeits = Además pierdes la batalla en la que estás.
announce-byes = 💤 Sin batalla en esta ronda: { $players }
announce-play = Pulsa **Jugar** en menos de { $time }, o pierdes.
announce-end = 🏆 **{ $name }** ha terminado. ¡Enhorabuena!
tournaments-none = Aquí aún no hay torneos.
tournaments-hint = Organiza uno con `/torneo crear`.
tournaments-placeholder = Abrir un torneo…
profile-trophies = Trofeos

## The organiser's screens

manage-heading = 🛠️ Gestión de **{ $name }**
manage-cut-off = ⚠️ No puedo publicar en su canal. El torneo sigue, y `/jugar` abre sus batallas. Para moverlo, ábrelo con `/torneo lista` en otro canal y pulsa **Gestionar…**
manage-remove = ¿A quién expulso?
manage-remove-placeholder = Elige a un jugador…
manage-remove-confirm = ¿Expulsar a **{ $name }**? Pierde la batalla que tenga sin decidir, y no podrá volver.
manage-removed = ✅ Ya no está en el torneo.
manage-correct = Un resultado se puede fijar hasta que llegue el último de su ronda.
manage-correct-placeholder = Elige un emparejamiento…
manage-verdict = Ahora: { $now }. ¿Cuál debe ser el resultado?
manage-verdict-hint = Todos ven que se ha fijado un resultado. Las puntuaciones no cambian. Una batalla en curso se detiene, salvo que sea puntuable y haya empezado.
manage-corrected = ✅ Resultado fijado.
manage-brought = ✅ Su mensaje y sus próximas rondas están ahora en este canal.
manage-cancel-confirm = ¿Cancelar **{ $name }** para todos? No tendrá campeón ni se podrá reanudar. Las batallas puntuables que hayan empezado se juegan hasta el final.

## Refusals

denied-tournament-unknown = Ese torneo no existe en este servidor. `/torneo lista` muestra los que hay.
denied-tournament-needs-server = Los torneos son de un servidor. Usa `/torneo lista` en uno.
denied-tournament-managers = En este servidor solo quienes lo gestionan pueden crear torneos. `/torneo lista` muestra a cuáles puedes unirte.
denied-tournaments-own = Ya organizas aquí { $limit } torneos sin terminar, que es el límite. Termina o cancela uno desde `/torneo lista`.
denied-tournaments-today = Has creado aquí { $limit } torneos en 24 horas, que es el límite. Vuelve a intentarlo mañana.
denied-tournaments-in-server = Este servidor ya tiene { $limit } torneos sin terminar, que es el límite. Únete a uno desde `/torneo lista`.
denied-tournament-name = Ese nombre está en blanco. Repite el comando con un nombre que se pueda leer.
denied-tournament-rounds = Solo un Suizo admite `rondas`: en una Eliminatoria o una Liga dependen del número de jugadores. Repite el comando sin esa opción.
denied-tournament-field = Ese sistema admite { $limit } jugadores como máximo. Baja `jugadores`, o elige Suizo.
denied-tournament-start = No entiendo ese `inicio`. Indica una espera como `30m`, `2h` o `1d`, o una hora como `20:00 UTC+1` o `2030-01-25 20:00 UTC-5`. Una hora sin huso es UTC.
denied-tournament-start-range = El `inicio` debe estar en el futuro, a { $days } días como máximo. Una hora sin huso es UTC.
denied-tournament-elsewhere = Este torneo se celebra en { $channel }. Pulsa **Unirse** allí.
denied-tournament-full = Este torneo está completo, con { $limit } jugadores. Podrás unirte si alguien sale antes de que empiece.
denied-tournament-barred = La organización te ha expulsado de este torneo, así que no puedes volver a unirte. `/torneo lista` muestra los demás.
denied-tournament-begun = Este torneo ya ha empezado, así que sus jugadores y sus mazos no cambian. Aún puedes ver sus batallas.
denied-tournament-too-few = Un torneo necesita al menos dos jugadores. Pulsa **Empezar** cuando se hayan unido más.
denied-tournament-not-entered = No estás en este torneo, así que no hay de qué salir. Pulsa **Unirse** para entrar, antes de que empiece.
denied-tournament-already-out = Ese jugador ya no está en este torneo. Pulsa **Gestionar…** para ver quién sigue.
denied-tournament-nothing-left = No te quedan batallas en este torneo, así que no hace falta que salgas. Puedes ver el resto.
denied-tournament-not-in-charge = Solo puede hacerlo quien organiza este torneo o quien gestiona su servidor. Pídeselo.
denied-tournament-round-closed = Esa ronda se ha cerrado y sus resultados son definitivos. Solo se pueden corregir los de la ronda abierta.
denied-tournament-already-here = Este torneo ya está en este canal. Para moverlo, ábrelo con `/torneo lista` en otro.
denied-tournament-over = Este torneo ha terminado y su tabla es definitiva. `/torneo lista` tiene sus resultados.
denied-tournament-called-off = Este torneo se canceló. `/torneo lista` muestra los demás.
denied-tournament-not-over = Este torneo no tiene tabla final, porque no se ha jugado hasta el final. `/torneo lista` muestra cómo va.
