## Commands

command-battles = Explora las batallas de este servidor: míralas, únete o abre su repetición
command-battles-name = batallas
command-battles-search = Jugadores o menciones, mazos, un título o el principio del ID de una batalla
command-battles-search-name = buscar
command-battles-format = Solo las batallas de este formato
command-battles-format-name = formato
command-battles-state = Solo las batallas en este estado
command-battles-state-name = estado
command-battles-mine = Solo tus batallas
command-battles-mine-name = mías
command-battles-sort = Primero las más recientes o las más vistas
command-battles-sort-name = orden
command-watch = Publica en este canal el tablero en directo de una batalla
command-watch-name = ver
command-watch-battle = Una batalla en curso: su ID o el nombre de un jugador
command-watch-battle-name = batalla
command-watch-side = Qué bando queda abajo: el Sur es el azul y el Norte, el rojo; el Sur si no lo indicas
command-watch-side-name = bando
watch-from-south = Sur
watch-from-north = Norte

## The explorer

button-battles = Batallas
button-search = Buscar
button-mine = Mías
button-recent = Recientes
button-popular = Populares
button-show-all = Ver todas
button-join = Unirse
state-available = Disponible
state-in-progress = En curso
state-finished = Terminada
explorer-title = 🔭 Batallas de este servidor
explorer-searched = 🔎 «{ $text }»
explorer-empty =
    🕊️ **Reina la calma: aquí aún no hay batallas.**
    Pulsa **Desafiar** para empezar la primera. Desde aquí cualquiera podrá unirse, verla o abrir su repetición.
    ¿No hay nadie? Con **Simular** verás jugar a la máquina.
explorer-no-match =
    🌫️ **Ninguna batalla coincide.**
    Prueba con parte del nombre de un jugador o de un mazo, o pulsa **Ver todas**.
explorer-loading =
    ⏳ **Los exploradores han salido a buscar…**
    La lista aparecerá aquí enseguida. Si no aparece, pulsa **Actualizar**.
explorer-needs-server = Las batallas solo se muestran en su servidor, así que usa esto allí. `/jugar` abre las tuyas desde cualquier sitio.
explorer-tally = 🔭 **Batallas: { $total }**
explorer-page = pág. { $page } de { $pages }
explorer-by-date = Primero las más recientes
explorer-by-views = Primero las más vistas
explorer-choose = Elige una batalla…
explorer-filter = Filtrar y ordenar…
explorer-any-state = Cualquier estado
explorer-any-format = Cualquier formato
explorer-round = ronda { $round }
explorer-views = { $count ->
    [one] 1 visita
   *[other] { $count } visitas
}
explorer-challenges = **{ $host }** desafía a **{ $guest }**
explorer-open-seat = **{ $host }** busca rival
explorer-join-in = 📍 Este desafío es para quienes pueden ver su canal. Ve a { $channel } para aceptarlo.
explorer-search-title = Buscar batallas
explorer-search-label = Jugador, mazo, título o ID
explorer-search-placeholder = Partes de nombres, en cualquier orden, o el principio de un ID. Déjalo vacío para ver todas.

## Watching

button-watch = Ver
button-flip = Girar
button-resume = Reanudar
button-stop-mirror = Detener
button-stop-numbered = Detener { $number }
watch-paused = ⏸️ **En pausa: este tablero ya no se actualiza.** Una vista se detiene a los 13 minutos o cuando abres otra. Pulsa **Reanudar** para seguir mirando.
watch-none = No hay ninguna batalla en curso en este servidor. En **Batallas** están los desafíos abiertos y las repeticiones.
watch-no-match = Aquí no hay ninguna batalla en curso con ese ID o ese nombre. Elige una de la lista que aparece al escribir.
watch-which = ¿Qué batalla muestro en directo en este canal?
watch-placeholder = Ver una batalla…
watch-more = Estas son las más recientes. Para ver otra, escribe el nombre de un jugador en la opción `batalla` del comando.
mirror-stopped = Ese tablero en directo se ha detenido. `/ver` publica uno nuevo.
mirror-limit-user = Ya tienes { $limit } tableros en directo, que es el límite. Detén uno y vuelve a intentarlo, o mira esta batalla en privado.
mirror-limit-server = Este servidor ya tiene { $limit } tableros en directo, que es el límite. Vuelve a intentarlo cuando se detenga uno o termine su batalla, o mira esta en privado.
mirror-limit-bot = Ya mantengo { $limit } tableros en directo en total, que es mi límite. Vuelve a intentarlo más tarde, o mira esta batalla en privado.
denied-not-begun = Esta batalla no ha empezado, así que aún no hay nada que ver. Vuelve a intentarlo cuando se acepte el desafío.
denied-private-battle = Esta batalla es privada, así que no se puede mostrar en otro canal. Sus jugadores pueden abrirla donde sea con `/jugar`.
denied-no-mirror = Ese tablero en directo ya se había detenido. `/ver` publica uno nuevo.
denied-not-your-mirror = Solo pueden detener este tablero en directo quien lo publicó y los jugadores de la batalla. Un moderador puede borrarlo.
denied-mirror-taken = Otra persona ha publicado en este canal el tablero en directo de esta batalla, y solo ella puede moverlo. Para verla en privado, elígela en `/batallas`.
denied-mirror-coming = Tu tablero en directo de esta batalla está a punto de aparecer en este canal. Espera unos segundos.
denied-just-brought = Un tablero se puede mover una vez por minuto, y solo puedes mover unos pocos en diez minutos. Este se podrá mover otra vez { $when }.
watch-not-live = Esa batalla no está en curso: no hay tablero en directo que publicar.
