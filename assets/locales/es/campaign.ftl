command-campaign = Juega la historia: misiones contra los rivales, con hasta tres estrellas cada una
command-campaign-name = campaña
button-campaign = Campaña
button-briefing = Misión
denied-chapter-locked = Ese capítulo se abre con { $stars } estrellas. Gánalas con las misiones y sus hazañas en `/campaña`.

button-next-step = Continuar
next-battle = Tu turno contra { $name }
next-lesson = Lección { $number }: { $title }
next-practice = A por el siguiente rival
menu-more = **El resto del juego**

campaign-heading = ### Campaña · { $stars }/{ $most } ★
campaign-prologue = El Caudillo de Hierro se ha llevado la llama de las tres torres. Cabalga al norte y tráela de vuelta.
campaign-epilogue = La llama ha vuelto a casa y las tres torres brillan de nuevo.
campaign-pick = Elige una misión…
campaign-mission = Misión { $number }: { $name }
campaign-gate = 🔒 { $count ->
        [one] Falta una estrella
       *[other] Faltan { $count } estrellas
    } para abrir { $name }.
campaign-opened = 🔓 Has abierto **{ $name }**.
campaign-odds = Tienes { $own } cartas contra { $theirs }.
campaign-deck = Tu mazo: { $cards }.
campaign-sentries = Los centinelas de { $squares } esperan a tenerte a su alcance.
campaign-won = ### Misión cumplida { $stars }
campaign-best = Tu mejor marca sigue siendo { $stars }.
campaign-lost = **Misión fallida.** { $why }
failure-rounds = Se acabó la última ronda.
failure-unit = Tu { $name } ha caído.
failure-tower = La torre ha caído.
failure-overrun = Tu última torre ha caído.

goal-take = Derriba la torre { $square }
goal-hold = Defiende la torre { $square }
goal-cross = Lleva a tu { $name } a { $squares }
goal-towers = Derriba todas sus torres
goal-defeat = Derrota a su { $name }
goal-within = **{ $goal }** en { $count } rondas
goal-lasting = **{ $goal }** durante { $count } rondas
goal-hp = Vida { $hp }
goal-steps = { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
goal-round = ronda { $round }/{ $last }

feat-by-round = Gana en { $round } rondas
feat-no-losses = No pierdas tropas
feat-unhurt = { $name } sin heridas
feat-towers-whole = Tus torres sin daño
feat-kills = Mata a { $count } tropas
feat-blow = Mata a { $count } de un golpe

picture-board-flags = Banderas del objetivo
picture-campaign-alt = Un camino por cuatro tierras, con un rival en cada parada. { $lands }
picture-campaign-locked = { $name }: se abre con { $stars } estrellas.
picture-campaign-stop = { $name }, { $stars } de 3 estrellas{ $next ->
        [true] , la siguiente
       *[false] {""}
    }
picture-mission-alt = { $name }, contra { $rival }: { $stars } de 3 estrellas.
