command-cards = Explora las cartas, los goblins y los objetos
command-cards-name = cartas
command-cards-card = La carta o el objeto que quieres ver
command-cards-card-name = carta
command-cards-class = Muestra solo esta clase
command-cards-class-name = clase
command-rules = Cómo se juega, con ejemplos ilustrados, y todos los campos de batalla
command-rules-name = reglas

button-cards = Cartas
button-rules = Reglas
button-previous = Anterior
button-next = Siguiente
button-overview = Ver todas
page-of = { $page } de { $pages }

## The gallery

gallery-cards = Todas las cartas
gallery-knight = Caballeros
gallery-viking = Vikingos
gallery-archer = Arqueros
gallery-mage = Magos
gallery-others = Goblin, torre y objetos
gallery-filter = Clase…
gallery-pick = Ver de cerca…
gallery-cost = Coste { $cost }
gallery-melee = Cuerpo a cuerpo: se mueve y ataca
gallery-ranged = A distancia: se mueve o ataca
gallery-active = Sustituye al ataque, no necesita línea recta y después descansa un turno.
gallery-item = Los objetos salen de los goblins. Cada uno sirve una vez, con cualquiera de tus tropas, y no gasta energía ni orden.
gallery-starters = En estos mazos iniciales
gallery-unknown = Ninguna carta ni objeto se llama «{ $text }». Elige una de las sugerencias, o envía /cartas sin más para verlas todas.
gallery-nearest = Ninguna carta ni objeto se llama «{ $text }». ¿Buscabas algo de esto?
gallery-several = «{ $text }» encaja con más de una opción. ¿Cuál buscas?

## The rules. Each example describes a position in src/screens/rules/pages.rs.

rules-contents = Ir a…
rules-example = { $topic }: un ejemplo
rules-you = Tú
rules-opponent = Rival

rules-goal-title = El objetivo
rules-goal =
    Destruye las **tres torres enemigas** antes de que caigan las tuyas.
    - Llevas un mazo de { $deck } cartas y empiezas con { $hand } en la mano.
    - Cada carta que invocas se convierte en una **tropa** del tablero.
    - Por cada torre que destruyes, robas una carta.
rules-goal-example = Tus torres están abajo y las del rival arriba, con { $hp } de Vida cada una. El campo que las separa es uno de { $maps }, cada uno con su terreno.

rules-turn-title = Tu turno
rules-turn =
    Invoca y da órdenes como prefieras, y luego pulsa **Terminar**.
    - Empiezas con { $energy } de **energía**, y ganas 1 por turno y 1 por cada baja que causes.
    - **Invoca** en una casilla vacía de tu primera fila. La tropa puede actuar enseguida.
    - Cada tropa recibe **una orden** por turno.
    - Si empiezas el turno sin cartas, recuperas la que lleve más tiempo en tu cementerio.
rules-turn-example = Abres tu primer turno con { $before } de energía. El Lancero de h1 costó { $cost }, así que te quedan { $after } para invocar en las casillas marcadas.

rules-moving-title = Moverse
rules-moving =
    Una tropa da, como mucho, tantos pasos como su **Velocidad**.
    - Avanza por filas y columnas, y puede girar.
    - Atraviesa tus propias piezas, pero no enemigos, rocas ni agua.
    - Debe detenerse en una casilla vacía, y en el primer bosque en el que entre.
rules-moving-example = Con Velocidad { $speed }, el Escudero de e4 llega a todas las casillas marcadas. Puede atravesar tu Ariete hasta f5, pero el Berserker enemigo le corta el paso a e6.

rules-attacking-title = Atacar
rules-attacking =
    Una tropa ataca a un enemigo dentro de su **Alcance**, en su fila o su columna.
    - Una tropa **cuerpo a cuerpo** (Alcance 1) puede moverse y luego atacar.
    - Una tropa **a distancia** se mueve o ataca, pero no ambas cosas.
    - Solo las rocas bloquean un disparo, y no hay contraataque.
rules-attacking-example = Con Alcance { $range }, el Ballestero de e4 dispara por encima de tu Escudero al Berserker de e7. Una roca protege a la Bruja de h4, y el Jarl de f5 no está en línea.

rules-defence-title = La Defensa
rules-defence =
    Un golpe gasta primero la **Defensa**, y lo que sobra se resta de la **Vida**. Con 0 de Vida, la pieza muere.
    - La Defensa se repone al empezar el turno de su dueño, así que concentra tus ataques.
    - La **Penetración** ignora esa cantidad de Defensa.
    - La **Letalidad** quita esa cantidad más de Vida, si el golpe supera la Defensa.
rules-defence-example = El Hachero tenía { $hp } de Vida. El Escudero le hizo { $attack } de daño: { $absorbed } a la Defensa y { $wound } a la Vida. Ya sin Defensa, recibió enteros los { $second } del Lancero, y le quedan { $left } de Vida.

rules-abilities-title = Las habilidades
rules-abilities =
    Cada carta tiene una habilidad tan fuerte como su **Poder**. Casi todas funcionan solas.
    - Una habilidad **activa** sustituye al ataque y luego descansa un turno. Llega a cualquier enemigo dentro del Alcance, contado en pasos, aunque no esté en línea o haya rocas.
    - **Ralentizar** resta Velocidad a una tropa en su próximo turno.
    - **Aturdir** deja a una tropa sin su próxima orden.
rules-abilities-example = El Piromante de e4 lanza Bola de Fuego a f6, que no está en línea. Con Poder { $power }, inflige { $power } de daño a cada uno de los { $count } enemigos marcados, antes de restar la Defensa.

rules-goblins-title = Goblins y objetos
rules-goblins = Un goblin tiene { $hp } de Vida y nunca se mueve. Al final de tu turno, inflige { $attack } de daño a tus tropas adyacentes. Mátalo y ganarás un **objeto**, que cualquiera de tus tropas puede usar una vez, gratis. Salvo en Blitz, quien juega en segundo lugar empieza con el Brebaje Curativo.
rules-goblins-example = El Lancero cabalgó desde h1 y mató al goblin de h5: { $gain } de energía y la Piedra de Afilar. Con Poder { $power }, la Piedra le daría +{ $power } de Ataque.

rules-ending-title = Cómo termina
rules-ending =
    La tercera torre da la victoria en el acto. Si no, tras la ronda { $rounds } gana quien tenga:
    1. más torres en pie o, en su defecto,
    2. más Vida en sus torres o, en su defecto,
    3. más Vida en sus tropas.

    Si todo coincide, son tablas. Quedarte sin tropas no es perder: las cartas vuelven. Para rendirte u ofrecer tablas, pulsa **Más…**
rules-ending-example = A cada bando le quedan { $towers } torres. Las tuyas suman { $yours } de Vida y las suyas { $theirs }, así que ganas aunque su ejército sea más fuerte.

rules-formats-title = Formatos y relojes
rules-formats =
    - En Estándar y Diaria, tu turno termina al agotarse su tiempo. Si te pasa dos veces seguidas sin haber hecho nada, pierdes.
    - En Blitz las torres tienen { $hp } de Vida y se juegan { $rounds } rondas. Quien juega en segundo lugar empieza con { $energy } de energía. Invocar cuenta como orden; usar un objeto, no. Si se agota tu reloj, tus turnos pasan solos. A los 3 minutos decide el desempate.
rules-formats-example = Un turno de Blitz: invocas al Lancero, cargas con él contra el goblin e invocas al Grifo. Son { $orders } órdenes, así que el turno ha terminado solo.

rules-reading-title = Leer el tablero
rules-reading =
    - Bajo cada tropa: su **Vida** y una espada (cuerpo a cuerpo) o una diana (a distancia). Cada escudo es 1 de **Defensa**.
    - Las casillas claras están a tu alcance. La etiqueta es el máximo de Vida que perderías; la calavera, la muerte.
    - Las esquinas doradas son objetivos, con lo que haría el golpe.
    - Los puntos son un movimiento; el rosa, un golpe; los puntos dorados, una catapulta.
    - Cada barra: torres, energía, objetos, mano, **biblioteca** (por robar), **cementerio** (muertas) y **exilio** (objetos usados).
rules-reading-example = Tu Escudero de e5 tiene { $hp } de Vida y { $defence } de Defensa. Puede golpear al Berserker o alejarse.

rules-terrain-title = El terreno
rules-terrain-example = La catapulta de tu Escudero, en d4, acaba de hacer { $wound } de daño a la torre de { $tower }. La Bruja se resguarda en un bosque, y h4 es una colina. Un puente es suelo normal.

rules-maps-title = Campos de batalla
