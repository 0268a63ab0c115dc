button-review = Análisis
review-heading = 🔍 **Análisis: { $name }**
review-points = { $count ->
    [0] **Ningún momento clave.** La máquina no encontró ningún turno que costara caro.
    [one] **Un momento clave**, con las opciones de { $name }:
   *[other] **{ $count } momentos clave**, con las opciones de { $name }:
}
review-line = **{ $number }** · { $mark } Ronda { $round }: **{ $played } %**, o { $better } % { $own ->
    [true] jugando mejor
   *[false] ante un turno mejor
}
review-no-turns = **Ningún momento clave:** la batalla terminó antes de completarse un turno.
review-cut-short = El último turno quedó a medias. Al empezar, { $name } tenía un { $chances } % de opciones.
review-footer = Estimaciones de la máquina. Aro: el turno mejor.
review-swing = Opciones de { $name }: { $played } %, o { $better } % con el turno mejor.
review-point = { $number } · Ronda { $round }
review-chart = Gráfico
review-show-before = Antes
review-show-played = Lo jugado
review-show-better = Turno mejor
review-words = Texto
review-played = Lo jugado
review-better = ⭐ Turno mejor
review-no-orders = Terminar el turno sin dar órdenes.

## Why a turn was a turning point

why-missed-win = La victoria estaba en el tablero: el turno mejor destruye la última torre.
why-missed-tie-break = La victoria estaba en el tablero: el turno mejor gana el desempate.
why-missed-draw = Este turno perdió el desempate, y el turno mejor asegura las tablas.
why-clock = Se agotó el tiempo y quedaron órdenes por dar.
why-allowed-win = Este turno dejó al rival la victoria en su siguiente turno, y el turno mejor lo impide.
why-missed-kill = { $kind ->
    [tower] El turno mejor destruye la **{ $piece }**, que quedó en pie.
    [goblin] El turno mejor mata al **{ $piece }** y se lleva su objeto.
   *[other] El turno mejor mata a **{ $piece }**, que quedó con vida.
}
why-exposed = { $kind ->
    [tower] Tras este turno, el enemigo podía destruir la **{ $piece }**; tras el turno mejor, no.
   *[other] Tras este turno, el enemigo podía matar a **{ $piece }**; tras el turno mejor, no.
}
why-shelled = Tras este turno una catapulta destruye **{ $piece }**; tras el turno mejor sigue en pie.
why-missed-ground = { $terrain ->
    [catapult] El turno mejor deja a **{ $name }** en la catapulta de { $square }, desde donde dispara a una torre cada turno.
    [hill] El turno mejor deja a **{ $name }** en la colina de { $square }, desde donde ataca con más fuerza.
   *[forest] El turno mejor deja a **{ $name }** en el bosque de { $square }, donde gana Defensa.
}
why-lost = Este turno le costó la vida a **{ $name }**, que sobrevive con el turno mejor.
why-unsummoned = El turno mejor lleva más tropas a la batalla, entre ellas **{ $name }**.
why-tower-damage = El turno mejor quita **{ $better } de Vida** a las torres en vez de { $played }.
why-damage = El turno mejor quita **{ $better } de Vida** a las tropas enemigas en vez de { $played }.
why-other-summon = El turno mejor invoca a **{ $better }** en vez de a { $played }.
why-in-reach = Este turno dejó a **{ $piece }** al alcance del enemigo, y el turno mejor lo evita.
why-missed-threat = El turno mejor amenaza más piezas enemigas, entre ellas **{ $piece }**.
why-placement = No lo explica un golpe concreto: la máquina prefiere otra formación, con **{ $name }** en { $better } en vez de en { $played }.
why-choices = No lo explica un golpe concreto: la máquina prefiere elegir otras cartas, objetos u objetivos.

## The chart

picture-chances-title = Opciones de ganar de { $name }
picture-chances-round = Ronda
picture-chances-alt = Gráfico de las opciones de ganar de { $name }, en porcentaje, al inicio y tras cada turno: { $percents }.

## Refusals

denied-no-review = Una batalla solo se puede analizar cuando se ha jugado hasta el final. `/batallas` muestra las terminadas.
denied-too-many-reviews = Has pedido { $limit } análisis nuevos en poco tiempo, que es el límite. Podrás pedir otro { $when }.
denied-reviews-busy = Ahora mismo se están analizando demasiadas batallas. Inténtalo dentro de unos minutos; la repetición sigue disponible.
