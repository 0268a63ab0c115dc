## Commands

command-challenge-rated = Si cuenta para la clasificación; cuenta si no lo indicas
command-challenge-rated-name = puntuable
command-leaderboard = Los mejores de este servidor, tu puesto y la temporada
command-leaderboard-name = clasificación
command-profile = Los títulos de alguien, y su puntuación, historial y cartas favoritas en este servidor
command-profile-name = perfil
command-profile-player = De quién es el perfil; el tuyo si no lo indicas
command-profile-player-name = jugador
denied-no-rankings-here = Cada servidor tiene su propia clasificación. Pídela en un servidor.
denied-no-profile = Esa persona no tiene perfil en este servidor. `/clasificación` muestra a quienes lo tienen.

## Leaderboard and profile

button-leaderboard = Clasificación
button-profile = Mi perfil
leaderboard-title = 🏆 Clasificación
leaderboard-empty = 🏆 Aquí nadie ha terminado aún una batalla puntuable. ¡Usa `/desafiar` y hazte con el primer puesto!
leaderboard-page = Pág. { $page } de { $pages }
leaderboard-players = { $players ->
    [one] 1 jugador
   *[other] { $players } jugadores
}
leaderboard-top = Primeros
leaderboard-own = Tu puesto
leaderboard-pick = Ver un perfil…
rating-place = N.º { $place }
leaderboard-apart = Sin puesto: provisionales o ausentes
rating-unranked = Sin puesto
rating-absent = 💤 = ausente: { $days } días sin batallas puntuables
rating-none = Aún sin puntuación. Basta una batalla puntuable, con `/desafiar`, para tenerla.
rating-provisional = ? = provisional: faltan batallas recientes
record-short = { $wins }V { $losses }D { $draws }T
record-long = Victorias: { $wins } · Derrotas: { $losses } · Tablas: { $draws }
record-unrated = { $count ->
    [one] 1 batalla no puntuable
   *[other] { $count } batallas no puntuables
}
profile-record = Historial
profile-peak = Máximo: { $rating }
profile-cards = Cartas favoritas
streak-wins = 🔥 { $count } victorias seguidas
streak-losses = { $count } derrotas seguidas
streak-best = Mejor racha: { $count }

## In a battle

challenge-rated = 📈 **Puntuable**, salvo que hoy ya hayan jugado { $limit } puntuables entre sí.
challenge-unrated = 🤝 **No puntuable**: no hay puntos en juego.
resign-rated = Cuenta como derrota para tu puntuación.
resign-early = Si te retiras tan pronto, la batalla se cancela sin puntuar, hasta { $limit } veces al día. A partir de ahí cuenta como derrota para tu puntuación.
rated-deserter = Puntúa porque { $name } ya había abandonado { $limit } batallas al empezar en un mismo día.
unrated-asked = No puntúa: así lo pedía el desafío.
unrated-computer = No puntúa: fue contra la máquina.
unrated-pair = No puntúa: ya habían jugado { $limit } batallas puntuables entre sí en un mismo día.
unrated-left-early = No puntúa: quien perdió se fue antes de su primera acción.
denied-bot-profile = Los bots no tienen puntuación. Elige a una persona, o a nadie para ver tu perfil.
unrated-early-draw = No puntúa: lo acordaron antes de que ambos actuaran.
