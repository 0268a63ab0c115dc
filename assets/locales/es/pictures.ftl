## Tags on a player's plate: two lines at most, of about eight letters.

picture-tag-your-turn =
    TU
    TURNO
picture-tag-to-move =
    SU
    TURNO
picture-tag-winner = VICTORIA
picture-tag-draw = TABLAS
picture-tag-round =
    Ronda
    { $round }/{ $limit }

## Other words in pictures

picture-victory = Victoria
picture-defeat = Derrota
picture-draw = Tablas
picture-wins = Gana { $name }
picture-family-neutral = Neutral
picture-unnamed-player = Jugador
picture-unnamed-tournament = Torneo
picture-family-building = Edificio
picture-family-item = Objeto
picture-hand-empty = Tu mano está vacía
picture-hand-empty-hint = Al empezar tu turno vuelve la carta más antigua de tu cementerio.
picture-chart-empty = Aún no hay batallas puntuables
picture-chart-peak = Máximo: { $rating }
picture-chart-provisional = provisional
picture-chart-start = Antes
picture-chart-now = Ahora
picture-ladder-record = { $wins } V · { $losses } D

## Alt text

picture-board-alt = El tablero en la ronda { $round } de { $limit }. { $state }.
picture-board-to-move = Mueve { $name }
picture-board-army = { $name }, con { $energy } de energía: { $pieces }.
picture-board-piece = { $name } { $square } ({ $hp } de Vida)
picture-board-no-pieces = sin piezas
picture-board-neutral = Neutrales: { $pieces }.
picture-board-selected = Selección: { $square }.
picture-board-targets = Objetivos
picture-board-deadly = Podría morir en
picture-board-dangers = Máximo de Vida en riesgo
picture-board-reach = Al alcance
picture-board-threats = Bajo amenaza
picture-board-lately = Lo último
picture-board-planned = Plan
picture-board-kill = { $square } caería
picture-board-dent = { $square } −{ $amount } de Defensa
picture-board-wound = { $square } −{ $amount } de Vida
picture-board-arrival = { $name } entra en { $square }
picture-board-move = de { $from } a { $to }
picture-board-grave = { $name } cayó en { $square }
picture-film-alt = Repetición animada de la batalla. Última imagen: { $board }
picture-map-alt =
    El campo de batalla { $name }. { $idea } { $terrain }{ $count ->
        [0] {""}
       *[other] {" "}Goblins: { $goblins }.
    }
picture-ladder-alt = Los rivales, de menos a más fuerte, con tus resultados. { $rivals }
picture-ladder-rung =
    { $number }: { $name }{ $chosen ->
        [true] {" "}(selección)
       *[false] {""}
    }, { $wins ->
        [0] aún sin victorias
        [one] 1 victoria
       *[other] { $wins } victorias
    }{ $losses ->
        [0] {""}
        [one] , 1 derrota
       *[other] , { $losses } derrotas
    }.
picture-with-cost = { $name } (coste { $cost })
picture-hand-alt = Tu mano, con { $energy } de energía para gastar: { $cards }.
picture-card-alt = { $name }. { $facts }. { $rules }
picture-sheet-alt = { $title }: { $cards }.
picture-deck-alt =
    { $count ->
        [0] El mazo { $name }, todavía vacío.
       *[other] El mazo { $name }, con { $count } de { $size } cartas: { $cards }.
    }
picture-welcome-alt = Tres Torres: caballeros y vikingos frente a frente ante un castillo al atardecer.
picture-chart-alt =
    Gráfico de la puntuación de { $name }: de { $first } a { $last }{ $provisional ->
        [true] , aún provisional
       *[false] {""}
    }. Mínimo { $lowest }, máximo { $highest }.
