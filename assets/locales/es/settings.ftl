command-settings = Tu idioma, avisos, alertas, tablero y bloqueos, y exportar o borrar tus datos
command-settings-name = ajustes
command-admin = El idioma, los canales, la sala y los hilos de este servidor, y terminar una batalla
command-admin-name = admin
command-admin-allow = Un canal que añadir a aquellos donde se pueden publicar batallas
command-admin-allow-name = permitir
command-admin-end = El ID de la batalla que quieres terminar
command-admin-end-name = terminar

button-settings = Ajustes
button-export-data = Exportar datos
button-erase-data = Borrar datos…
button-erase-for-good = Borrar para siempre
button-allow-here = Permitir este canal
button-allow-all = Permitir todos
button-end-a-battle = Terminar batalla…
button-end-battle = Terminar la batalla
button-server-settings = Ajustes del servidor

language-own-name = Español
language-automatic = Idioma: el de Discord

settings-heading = ⚙️ **Tus ajustes**, en todos los servidores
settings-notices-channel = Avisos: en el canal
settings-notices-channel-hint = Una mención cuando una batalla te espera
settings-notices-direct = Avisos: por mensaje directo
settings-notices-direct-hint = Si los tienes cerrados, te aviso en el canal
settings-notices-off = Avisos: desactivados
settings-notices-off-hint = Tu reloj corre igualmente
settings-board-picture = Tablero: imagen
settings-board-picture-hint = Para las batallas que empieces a partir de ahora
settings-board-text = Tablero: texto
settings-board-text-hint = Para lectores de pantalla y conexiones lentas
settings-direct-refused = ⚠️ Discord rechazó mi mensaje directo, así que te menciono en el canal. Permite los mensajes directos de un servidor que compartamos y vuelve a elegirlos.
settings-privacy = Guardo tu ID y tus nombres de Discord, tus ajustes, mazos, batallas y puntuaciones, solo para que el juego funcione. No puedo leer tus mensajes del chat.
settings-privacy-link = [Política de privacidad](<{ $url }>)

export-done = 📦 Esto es lo que guardo sobre ti. Solo tú puedes ver este mensaje.
export-alt = Tus datos, en JSON
erase-confirm = **¿Borrar todos tus datos?** No se puede deshacer.
    - Tus ajustes, bloqueos, mazos, puntuaciones y progresos se borran en todos los servidores.
    - Sales de tus torneos, y se cancelan los tuyos que no hayan empezado.
    - Tus rivales conservan sus batallas contigo, sin tu nombre, los de tus mazos ni el título.
    - Los mensajes ya publicados en Discord se quedan allí.
erase-open-battles = { $count ->
    [one] ⚠️ **Tu batalla abierta se da por perdida o se cancela.**
   *[other] ⚠️ **Tus { $count } batallas abiertas se dan por perdidas o se cancelan.**
}
erase-done = 🗑️ Tus datos se han borrado. Si vuelves a jugar, empezarás de cero.
player-departed = Exjugador
deck-forgotten = Mazo personalizado

admin-heading = 🛠️ **Ajustes del servidor**
admin-channels-all = **Canales:** se pueden publicar batallas en cualquiera. Permite uno o varios para limitarlas a ellos.
admin-channels-some = **Canales:** solo se pueden publicar batallas en estos.
admin-channels-hint = Los hilos siguen a su canal. No afecta a las batallas en curso ni a las pantallas privadas.
admin-language = **Idioma** de la sala y de las nuevas batallas:
admin-remove-placeholder = Quitar un canal…
admin-remove = Quitar el número { $number }
admin-remove-here = Quitar el número { $number } (este canal)
admin-battles = Elige la batalla que quieres terminar. También aparecen las privadas, las más recientes primero.
admin-battles-placeholder = Elige una batalla…
admin-no-battles = Aquí no hay batallas abiertas.
admin-anyone = cualquiera
admin-confirm-end = ¿Terminar `{ $id }`, **{ $players }**? No tendrá ganador ni repetición, y no puntuará.
admin-ended = 🛑 Has terminado `{ $id }`. No tiene ganador y no puntúa.
admin-one-option = Usa `permitir`, `terminar` o `rol`, de uno en uno. No ha cambiado nada.
off-moderator = 🛑 Un moderador terminó esta batalla. No tiene ganador y no puntúa.

denied-not-a-manager = Eso solo pueden hacerlo, en su servidor, los miembros con el permiso Gestionar servidor. Pídeselo a uno de ellos.
denied-not-in-server = Este servidor no tiene ninguna batalla con ese ID. **Terminar batalla…**, en `/admin`, las muestra.
denied-nothing-to-end = Esa batalla ya ha terminado. **Terminar batalla…**, en `/admin`, muestra las que siguen abiertas.
denied-too-many-channels = La lista ya tiene { $limit } canales, que es el límite. Quita alguno antes.
denied-channel = Este servidor limita el juego a estos canales: { $channels }. Inténtalo allí.
denied-opponent-left = Tu rival ha borrado sus datos. Empieza otra batalla con `/desafiar`.
admin-confirm-resign = ¿Terminar `{ $id }`, **{ $players }**? La estás jugando y es puntuable, así que cuenta como tu rendición.
admin-resigned = 🏳️ Te has rendido en `{ $id }`.
denied-exports-busy = Se han pedido demasiadas exportaciones seguidas. Vuelve a intentarlo en diez minutos.
