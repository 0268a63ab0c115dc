## Buscar rival

command-challenge-anywhere = Busca rival también en otros servidores; contra ellos no puntúa
command-challenge-anywhere-name = global
command-challenge-invite = Te da un código para que solo acepte alguien de otro servidor a quien invites
command-challenge-invite-name = invitar
command-challenge-code = Un código de invitación que te han dado, para aceptar ese desafío
command-challenge-code-name = código

challenge-invitation = ⚔️ { $host } ha invitado a alguien, que acepta con un código.
challenge-anywhere = 🌐 **Global**: puede aceptarlo alguien de otro servidor, y entonces no puntúa.
remark-paired = 🤝 Alguien esperaba con las mismas condiciones, y es tu rival.
between-servers = 🌐 Entre servidores
unrated-between-servers = No puntúa: se jugó entre dos servidores.
button-invite-code = Ver código
invite-intro = 🎟️ Envía este código a quien invites. Debe usar `/desafiar` con la opción `código`, en cualquier servidor en el que yo esté.
invite-terms = Quien lo tenga puede aceptar, una vez. Su servidor solo conocerá tu nombre visible.

denied-already-waiting = Ya tienes aquí un desafío con estas condiciones. Te mencionaré cuando alguien lo acepte.
denied-anywhere = Este servidor no permite batallas contra desconocidos de otros servidores. Quita `global`, o pide a quien lo gestiona que las permita en **Noche de juego**, en `/admin`.
denied-server-closed = Este servidor ha desactivado las batallas contra otros servidores. Quien lo gestiona puede permitirlas en **Noche de juego**, en `/admin`.
denied-other-server-closed = El servidor de tu rival no permite ahora batallas contra otros servidores. Busca otro rival con `/desafiar`.
denied-unknown-code = No conozco ese código de invitación. Tiene la forma `7K3QX9A-4F2MZ8`: pide que te lo envíen otra vez.
denied-not-your-code = Solo quien desafía puede ver el código. Lanza tu propio desafío con `/desafiar`.
denied-one-way-to-challenge = Usa solo una de las opciones `rival`, `global`, `invitar` y `código`, y no uses `global` con `privada`. No se ha publicado nada.
denied-code-sets-terms = Quien te invita ya ha elegido las condiciones. Usa `código` solo, o con `mazo`.

## Alertas

button-alerts = Alertas
button-start-alerts = Activar alertas
button-stop-alerts = Quitar alertas
alerts-on = 🔔 **Alertas activadas.** Te aviso cuando alguien de este servidor busca batalla.
alerts-off = 🔕 **Alertas desactivadas.** Actívalas para saber cuándo alguien de este servidor busca batalla.
alerts-terms = Como mucho una cada { $minutes } minutos: con una mención, o por mensaje directo si lo elegiste en `/ajustes`.
alerts-stopped = 🔕 **Alertas desactivadas** para ese servidor. Allí puedes volver a activarlas con **Alertas**, en `/ajustes`.
alert-rated = 🔔 **{ $host }** busca una batalla puntuable ({ $format }). Caduca { $when }.
alert-unrated = 🔔 **{ $host }** busca una batalla no puntuable ({ $format }). Caduca { $when }.
alert-where = Acéptala en { $channel }.
denied-alerts-need-server = Las alertas son de cada servidor. Actívalas con `/ajustes` en un servidor.

## La sala, y resultados en una línea

lobby-heading = ### 🏰 Sala
lobby-challenges = { $count ->
    [0] Nadie espera rival.
   *[other] **Desafíos abiertos: { $count }**
}
lobby-battles = { $count ->
    [0] No hay batallas en curso.
   *[other] **Batallas en curso: { $count }**
}
lobby-tournament = **Próximo torneo**
lobby-unrated = no puntuable
lobby-hint = Pulsa un formato para buscar rival.
lobby-accept = Aceptar un desafío…
short-result-against = contra { $name }
button-full-result = Ver resultado

## Para quien gestiona

command-admin-role = El rol que lleva quien gana cada temporada
command-admin-role-name = rol
button-game-night = Noche de juego…
button-threads = Hilos
button-short-results = Resultados breves
button-post-lobby = Publicar la sala aquí
button-remove-lobby = Quitar la sala
button-remove-role = Quitar el rol
button-retry-role = Reintentar
night-heading = 🌙 **Noche de juego**
night-threads-off = **Hilos:** no. Las batallas siguen en su canal.
night-threads-on = **Hilos:** uno para cada nueva batalla y torneo.
night-threads-forbidden = ⚠️ **Hilos:** concédeme **Crear hilos públicos** y **Enviar mensajes en hilos**. Hasta entonces, las batallas siguen en este canal.
night-results-full = **Resultados:** completos.
night-results-short = **Resultados:** una línea, en las nuevas batallas.
night-lobby-none = **Sala:** no hay. Es un mensaje con los desafíos abiertos, las batallas en curso y el próximo torneo.
night-lobby = **Sala:** en { $channel }. Fíjala para tenerla a mano.
night-lobby-stopped = ⚠️ **Sala:** detenida, porque ya no puedo publicar en { $channel }. Concédeme **Ver canal** y **Enviar mensajes**, y publícala de nuevo.
night-role-none = **Rol de campeón:** no hay. Elige uno con la opción `rol` de `/admin`.
night-role = **Rol de campeón:** { $role }
night-role-forbidden = ⚠️ Para mover ese rol, concédeme **Gestionar roles** y pon mi rol por encima de él.
night-role-deleted = ⚠️ Ese rol se ha borrado. Elige otro con la opción `rol` de `/admin`.
outsiders-nobody = Otros servidores: nunca
outsiders-nobody-hint = Los miembros solo juegan entre sí
outsiders-friends = Otros servidores: con código
outsiders-friends-hint = Los miembros pueden invitar a alguien de fuera
outsiders-anyone = Otros servidores: global
outsiders-anyone-hint = También pueden jugar contra desconocidos
denied-lobby-in-thread = Un hilo se archiva cuando nadie escribe, y la sala con él. Usa `/admin` en un canal.
denied-role-not-givable = Discord no deja que un bot dé ese rol. Crea un rol para el campeón y elige ese.
denied-role-has-powers = Ese rol puede moderar o gestionar el servidor, y cualquiera puede ganar una temporada. Elige uno sin esos permisos.
