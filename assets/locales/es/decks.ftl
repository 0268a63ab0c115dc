command-deck = Crea, edita, comparte e importa tus mazos
command-deck-name = mazo
command-deck-show = El mazo que quieres abrir; si no lo indicas, tu mazo por defecto
command-deck-show-name = ver
command-deck-import = El código de un mazo, o una lista de nombres de cartas
command-deck-import-name = importar

button-decks = Mazos
button-new-deck = Nuevo mazo
button-import-deck = Importar…
button-edit-deck = Editar
button-rename-deck = Renombrar…
button-copy-deck = Copiar
button-delete-deck = Borrar
button-make-default = Usar por defecto
button-take-deck = Guardar una copia…
button-save-deck = Guardar
button-use-nearest = Usar las parecidas

deck-is-default = ⭐ tu mazo por defecto
deck-code = Código: `{ $code }`
deck-count = { $count ->
    [0] Aún no tienes mazos propios. Pulsa **Nuevo mazo** o copia uno inicial.
   *[other] Tienes { $count } de { $limit } mazos.
}
deck-open-placeholder = Abrir otro mazo…
deck-cards-placeholder = Marca tus cartas…
deck-new = Nuevo mazo
deck-numbered = Mazo { $number }
deck-pick-all = Abre la lista y marca { $count } cartas, todas de una vez.
deck-pick-more = { $count ->
    [one] Marca una carta más en la lista.
   *[other] Marca { $count } cartas más en la lista.
}
deck-pick-fewer = Un mazo tiene { $size } cartas. Desmarca { $count } en la lista.
deck-complete = El mazo está completo. Guárdalo o cambia cartas en la lista.
deck-name-title = Ponle nombre a tu mazo
deck-name-label = Nombre (tus rivales lo verán)
deck-saved = ✅ Guardado.
deck-deleted = 🗑️ Borrado.
deck-confirm-delete = ¿Borrar **{ $name }**? No afecta a las batallas que lo usan.
deck-shared = 🃏 **{ $player }** comparte el mazo **{ $name }**

import-title = Importar un mazo
import-label = Un código, o siete nombres de cartas
import-placeholder = Escudero, Lancero, Paladín, Guardián, Grifo, Balista, Sanadora
import-nothing = ⚠️ Ahí no he encontrado ni un código ni nombres de cartas. Pulsa **Importar…** y pega un código como `TT-5J3G39`, o siete nombres.
import-unknown = ⚠️ Ninguna carta se llama «{ $typed }».
import-nearest = ⚠️ Ninguna carta se llama «{ $typed }». La más parecida es **{ $name }**.
import-repeated = ⚠️ **{ $name }** aparece más de una vez, y un mazo solo lleva una copia de cada carta.
import-more = y { $count } más
import-code-mistyped = ⚠️ Ese código tiene un carácter equivocado, de más o de menos. Revísalo y pulsa **Importar…** otra vez.
import-code-newer = ⚠️ Ese código lleva una carta que este bot aún no conoce. Es de una versión más reciente o está mal escrito.

denied-deck-gone = Ese mazo no es tuyo, o lo has borrado. `/mazo` muestra los que tienes.
denied-too-many-decks = Ya tienes { $limit } mazos, que es el límite. Borra o edita alguno en `/mazo`.
denied-deck-name = El nombre de un mazo debe tener entre 1 y { $limit } caracteres visibles. Prueba con otro.
denied-deck-name-taken = Ya hay un mazo llamado «{ $name }». Elige otro nombre.
denied-deck-size = Un mazo necesita exactamente { $size } cartas distintas. Márcalas en la lista y luego guárdalo.
