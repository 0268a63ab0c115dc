chapter-meadow = Las Marcas Verdes
chapter-autumn = Las Tierras de Ámbar
chapter-snow = El Páramo Blanco
chapter-ashland = El Reino de Hierro

mission-toll-gate = El Peaje
mission-toll-gate-before = Un escudero muy novato cierra el camino del norte. «¡Alto! Por aquí no pasa nadie. ¿Se dice así?»
mission-toll-gate-after = «Era nuestra mejor torre», dice Pip. «No te muevas, que voy a buscarlos a todos».
mission-toll-gate-idea = El Ariete derriba una torre de un golpe. Que los demás le abran paso antes de moverlo.

mission-grand-charge = La Gran Carga
mission-grand-charge-before = Pip los ha traído a todos. Vienen a la vez, y solo hay un puente.
mission-grand-charge-after = Pip escurre su capa. «Esto se te da mejor que a los míos. ¿Puedo llevar tu pendón?»
mission-grand-charge-idea = Solo cruzan de uno en uno. Tapona el puente y dispara por encima del agua.

mission-close-ranks = Filas Cerradas
mission-close-ranks-before = Maud ha jurado mantener la paz, aunque sea a golpes. «Arrimaos, corderos míos. Juntos nada puede dañarnos».
mission-close-ranks-after = «Eso ha estado muy feo», dice Maud, apagándose una manga. Y se retira tras el río.
mission-close-ranks-idea = La Bola de Fuego también alcanza a quien esté junto al blanco. Apunta al centro del rebaño.

mission-stones-throw = A Tiro de Piedra
mission-stones-throw-before = La abadía de Maud guarda los dos puentes, y no tiene prisa. En tu orilla hay dos viejas catapultas entre ortigas.
mission-stones-throw-after = «Ve, pues, y abrígate. Se llevó la llama por la ciénaga y pagó a los goblins para despistarte».
mission-stones-throw-idea = Una tropa en una catapulta golpea una torre cada turno. Ocupa pronto las dos y protégelas.

mission-finders-keepers = Quien lo Encuentra
mission-finders-keepers-before = Los guardias de Grub se apiñan en su puerta. «Aquí solo hay barro», grita. «No mires en ningún bolsillo».
mission-finders-keepers-after = «¡Ese frasco era de Grub! ¡Grub lo robó primero!» Desaparece entre los juncos. Tu ariete, también.
mission-finders-keepers-idea = El primer goblin suelta un Frasco de Fuego. Vale tanto como el Poder de quien lo usa, y tu Brujo tiene 7.

mission-borrowed-ram = El Ariete Prestado
mission-borrowed-ram-before = Te despierta un chirrido de ruedas. Grub viene a devolverte el ariete, de cabeza, contra tu única torre.
mission-borrowed-ram-after = Al alba, Grub te vende la salida de la ciénaga. «Por el bosque. Bonito bosque. Casi sin flechas».
mission-borrowed-ram-idea = El Ariete tiene Velocidad 2. Un tiro del Trampero o la Escarcha de la Bruja lo detienen un turno.

mission-hawks-nest = El Nido del Halcón
mission-hawks-nest-before = El mejor arco de Wren se oculta en la espesura, tras el arroyo. El acero apenas araña la corteza, y se acerca una tormenta.
mission-hawks-nest-after = «Suerte», dice una voz entre las hojas. «Y haces ruido al andar. No des un paso más».
mission-hawks-nest-idea = El Relámpago ignora la Defensa del bosque y no exige línea recta. Aparta al Adepto de las líneas de tiro.

mission-gauntlet = Lluvia de Flechas
mission-gauntlet-before = Una flecha clava el gorro de Pip en un árbol. «Trae ese pendón hasta mi puerta», dice la voz, «y quizá te escuche».
mission-gauntlet-after = Pip llega con los ojos cerrados. Wren baja del árbol. «Quemó medio bosque con esa llama. Cruza el paso y apágalo a él».
mission-gauntlet-idea = Las flechas solo vuelan por filas y columnas: detente fuera de ellas. El atajo exige toda la Defensa que puedas sumar.

mission-frost-gorge = El Desfiladero
mission-frost-gorge-before = Resuenan cantos en el desfiladero. Los guerreros de Ragna bajan por él, en fila india y de excelente humor.
mission-frost-gorge-after = «¡Tres con un virote!», ruge Ragna. «Eso irá en la saga. La próxima vez traigo a todos».
mission-frost-gorge-idea = La Balista alcanza a todos los de su línea. Tapona el desfiladero y dispara desde la colina.

mission-empty-longhouse = El Salón Vacío
mission-empty-longhouse-before = Ragna ha traído a todos, y los tuyos son tres. Pip cuenta dos veces. «Entonces, ¿quién le cuida las torres?»
mission-empty-longhouse-after = Ragna mira el humo a su espalda y ríe hasta toser. «Anda, pasa. Y pisa con cuidado en el lago».
mission-empty-longhouse-idea = Los vikingos solo andan 2 casillas. No luches: rodéalos y gana la carrera.

mission-thin-ice = Hielo Fino
mission-thin-ice-before = Una aldea tras el lago pide a tu sanadora. Solo hay una calzada, y algo pálido aguarda en un islote a su lado.
mission-thin-ice-after = La aldea vivirá. «Lástima», susurra Morwen. «Ya les había hecho sitio. Ven a explicármelo».
mission-thin-ice-idea = La Escarcha frena a quien esté a 3 casillas. Solo el Grifo llega a la Bruja: espera fuera de su alcance y lánzate.

mission-pale-court = La Corte Pálida
mission-pale-court-before = El brujo de Morwen guarda la última puerta del norte. Tu aprendiz, ya chamuscado, tiene un plan que no te va a gustar.
mission-pale-court-after = El hielo cruje y la puerta se abre. El aprendiz aparece en un montón de nieve, pidiendo repetir.
mission-pale-court-idea = Al morir, el Aprendiz hiere a todo enemigo a 2 casillas. Un goblin golpea a quien acaba el turno a su lado.

mission-arithmetic = Aritmética
mission-arithmetic-before = «Mi muralla es inexpugnable», dice Aldous, «y mis catapultas arrasarán tu campamento el jueves. He hecho la cuenta».
mission-arithmetic-after = Aldous revisa sus cifras. «No había previsto que apuntaran hacia el otro lado».
mission-arithmetic-idea = Una catapulta sirve a quien la ocupa. Mata a sus tropas, toma su sitio y no te muevas.

mission-war-cry = El Grito de Guerra
mission-war-cry-before = Tu ejército está agotado. Suenan cuernos: Ragna te envía a sus guerreros, con una nota. «Devuélvemelos abollados».
mission-war-cry-after = Aldous entrega su espada y los planos del fuerte. «La puerta tiene un fallo. Yo se lo advertí».
mission-war-cry-idea = Con el Jarl a 2 casillas, el Hachero derriba una torre de un golpe. Que avancen juntos.

mission-iron-gate = La Puerta de Hierro
mission-iron-gate-before = El campeón lleva veinte años guardando esta puerta. A la cazadora de Wren le queda una flecha buena, y la está afilando.
mission-iron-gate-after = Cae el campeón, y con él la puerta. Una voz llega del fuerte: «Bien. Empezaba a aburrirme».
mission-iron-gate-idea = Piedra de Afilar, colina y Veneno dan un tiro mortal. Aturde al Jarl para que no se aparte y cubre a la Cazadora.

mission-burnt-keep = El Fuerte Quemado
mission-burnt-keep-before = La llama arde sobre las dos últimas torres. «Somos más», dice el Caudillo de Hierro, «y yo no cometo errores».
mission-burnt-keep-after = «Así que el hierro se quiebra». Pip lleva la llama hasta casa, y solo se le cae una vez.
mission-burnt-keep-idea = Su flanco está abierto. Sube por él con el Ariete y entretén a su ejército en el patio.
