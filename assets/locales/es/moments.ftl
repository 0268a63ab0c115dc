## A tower's fall. A battle in progress never says "Gana", which marks a result.

picture-fall = ¡Torre destruida!
picture-fall-blow = { $name } derriba { $square } con su { $unit }
picture-fall-shot = La catapulta de { $name } derriba { $square }
picture-fall-stake =
    { $count ->
        [0] Era la última
        [one] Una más decide la batalla
       *[other] Faltan { $count } para decidir la batalla
    }
picture-fall-left =
    { $count ->
        [0] No queda ninguna
        [one] Solo queda una
       *[other] Quedan { $count }
    }
picture-fall-last = Última torre

## The result's picture

picture-result-towers = Torres
picture-result-kills = Bajas
picture-result-damage = Daño
picture-result-best = Mejor tropa
picture-result-deck = Mazo
picture-result-dealt = { $damage } de daño
picture-result-side-alt = { $name }. Torres en pie: { $towers }. Bajas causadas: { $kills }. Daño: { $damage }.
picture-result-best-alt = Mejor tropa: { $name }, { $damage } de daño.

## The last turn, animated

button-last-turn = Último turno
picture-tag-last-turn =
    ÚLTIMO
    TURNO
picture-last-turn-alt = El último turno, animado. Tras él: { $board }
denied-no-turn-yet = Nadie ha jugado aún un turno en esta batalla. Vuelve a pulsar tras el primero.
denied-too-many-last-turns = Has visto { $limit } turnos en poco tiempo, que es el límite. Vuelve a pulsar { $when }.
denied-last-turns-busy = Ahora mismo se están animando demasiados turnos. Inténtalo dentro de unos minutos.
