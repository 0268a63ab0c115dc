command-puzzle = Gana en un turno: el acertijo de hoy, el mismo para todos
command-puzzle-name = acertijo
command-puzzle-difficulty = Un acertijo extra de esta dificultad, en vez del de hoy
command-puzzle-difficulty-name = dificultad
button-puzzle = Acertijo
button-daily-puzzle = Acertijo de hoy
button-retry = Reintentar
button-hint = Pista
button-solution = Solución
button-keep-trying = Seguir intentándolo
puzzle-easy = Fácil
puzzle-medium = Medio
puzzle-hard = Difícil
puzzle-daily = 🧩 **Acertijo de hoy**
puzzle-past = 🧩 **Acertijo de otro día**
puzzle-extra = 🧩 **Acertijo { $number }**
puzzle-goal = { $towers ->
    [one] 🎯 { $colour } Destruye la última torre este turno.
   *[other] 🎯 { $colour } Destruye { $towers } torres este turno.
}
puzzle-south = Juegas con 🔵 azul.
puzzle-north = Juegas con 🔴 rojo.
puzzle-already-solved = ✅ **Ya resuelto**
puzzle-hint-unit = 💡 Mira qué puede hacer **{ $unit }**. Otra **Pista** te dice cómo.
puzzle-astray = 💡 No veo cómo ganar desde aquí. Pulsa **Deshacer**, o **Reintentar** para empezar de nuevo.
puzzle-missed = ❌ Así no se gana. Reinténtalo tantas veces como quieras.
puzzle-confirm-solution = **¿Ver la solución?** Este acertijo dejará de contar para tu racha.
puzzle-solution = Una forma de ganar:
puzzle-solved = ✅ **¡Resuelto!**
puzzle-streak = { $days ->
    [one] Tu racha es de 1 día. Tu récord: { $best }.
   *[other] Tu racha es de { $days } días. Tu récord: { $best }.
}
puzzle-no-streak = Solo suma a tu racha en su día y sin ver la solución.
puzzle-next = El próximo acertijo diario llega { $when }. Si quieres otro ya, elige una dificultad.
puzzle-another = Si quieres otro, elige una dificultad.
denied-unknown-task = Esa lección o ese acertijo no está disponible. Abre uno con `/tutorial` o `/acertijo`.
puzzle-old-ruleset = Reglamento { $number }: algunas cifras difieren de las de una batalla nueva.
puzzle-tries = { $count ->
    [one] 1 intento
   *[other] { $count } intentos
}
puzzle-hints = { $count ->
    [0] sin pistas
    [one] 1 pista
   *[other] { $count } pistas
}
button-try-puzzle = Inténtalo
puzzle-shared = 🧩 **{ $player }** resolvió el acertijo del { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
puzzle-shared-streak = { $days ->
    [one] 🔥 racha de 1 día
   *[other] 🔥 racha de { $days } días
}
denied-nothing-to-share = No tienes ningún resultado que compartir. Resuelve antes el `/acertijo` de hoy sin ver su solución.
denied-nobody-to-share-with = Aquí solo estamos tú y yo. Para compartir tu resultado, usa `/acertijo` en un servidor y pulsa **Compartir** allí.
denied-already-shared = Ya has compartido este resultado aquí. Vuelve con el próximo acertijo diario.
denied-shared-enough = Ya has compartido este resultado en { $limit } canales, que es el máximo. Vuelve con el próximo acertijo diario.
