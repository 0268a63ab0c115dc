## Blocks and challenges

command-settings-block = A quién bloquear: ninguno de los dos podrá desafiar al otro
command-settings-block-name = bloquear
button-block = Bloquear
button-blocks = Bloqueos…
button-challenges-on = Desafíos: sí
button-challenges-off = Desafíos: no
settings-no-challenges = ⚔️ Nadie puede desafiarte ni pedirte la revancha. Tú sí puedes desafiar y aceptar desafíos abiertos.
blocks-heading = { $count ->
    [0] 🚫 **No has bloqueado a nadie**
    [one] 🚫 **Has bloqueado a 1 persona**
   *[other] 🚫 **Has bloqueado a { $count } personas**
}
blocks-effect = Si bloqueas a alguien, ninguno de los dos puede desafiar al otro ni aceptar sus desafíos, en ningún servidor. No se le avisa.
blocks-hint = Para bloquear a alguien por su nombre, usa la opción `bloquear` de `/ajustes`.
blocks-added = ✅ Has bloqueado a **{ $name }**.
blocks-removed = ✅ Has quitado el bloqueo.
blocks-add-placeholder = Bloquear a un rival reciente…
blocks-remove-placeholder = Quitar un bloqueo…
blocks-remove = Desbloquear a { $name }
challenge-silent = No se le ha avisado: ya ha recibido varios desafíos en la última hora.
denied-not-taking-challenges = Esa persona no acepta desafíos. Elige a otra, o a nadie para un desafío abierto.
denied-blocked-by-you = Has bloqueado a esa persona. Para jugar con ella, quita el bloqueo en **Bloqueos…**, dentro de `/ajustes`.
denied-cannot-block = Solo puedes bloquear a otra persona: no a ti, ni a un bot, ni a un exjugador. Elige a otra.
denied-too-many-blocks = Has bloqueado a { $limit } personas, que es el límite. Quita algún bloqueo o desactiva los desafíos en `/ajustes`.

## Long lists

open-all = Ver todas…
open-placeholder-more = Más batallas y desafíos…
open-more-received = { $count ->
    [one] 1 es un desafío para ti
   *[other] { $count } son desafíos para ti
}

## Exports

denied-too-many-exports = Has pedido { $limit } exportaciones en poco tiempo, que es el límite. Podrás pedir otra { $when }.
denied-export-too-large = Tus datos son demasiado grandes para enviarlos por Discord, incluso comprimidos. Pide una copia a quien aloja este bot.
