season-month = { $number ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
season-name = { $month } de { $year }

button-season = Temporada
button-champions = Campeones
button-final-table = Tabla final
season-title = 📅 Temporada de { $season }
season-ends = Termina { $when }.
season-final = Esta es la tabla final.
season-empty = Nadie ha jugado una batalla puntuable en ella. Empieza una con `/desafiar`.
season-points = { $count ->
    [one] 1 pto.
   *[other] { $count } ptos.
}
season-points-key = Puntos de batallas puntuables: { $win } por victoria, { $draw } por tablas
champions-title = 👑 Campeones
champions-empty = Aquí aún no ha terminado ninguna temporada. La gana quien tenga más puntos al acabar el mes.
champions-pick = Ver una tabla final…

season-over = ### 📅 Ha terminado la temporada de { $season }
season-champion = 👑 La gana **{ $name }**
season-afresh = { $count ->
    [one] Participó 1 jugador.
   *[other] Participaron { $count } jugadores.
} Los puntos de temporada vuelven a 0, y la clasificación se mantiene.
