command-deck = Build, edit, share and import your decks
command-deck-name = deck
command-deck-show = The deck to open; your default one if left out
command-deck-show-name = show
command-deck-import = A deck's code, or a list of card names
command-deck-import-name = import

button-decks = Decks
button-new-deck = New deck
button-import-deck = Import…
button-edit-deck = Edit
button-rename-deck = Rename…
button-copy-deck = Copy
button-delete-deck = Delete
button-make-default = Make default
button-take-deck = Save a copy…
button-save-deck = Save
button-use-nearest = Use nearest

deck-is-default = ⭐ your default deck
deck-code = Code: `{ $code }`
deck-count = { $count ->
    [0] You have no decks of your own yet. Press **New deck**, or copy a starter.
   *[other] You have { $count } of { $limit } decks.
}
deck-open-placeholder = Open another deck…
deck-cards-placeholder = Tick your cards…
deck-new = New deck
deck-numbered = Deck { $number }
deck-pick-all = Open the list and tick { $count } cards, all in one go.
deck-pick-more = { $count ->
    [one] Tick one more card in the list.
   *[other] Tick { $count } more cards in the list.
}
deck-pick-fewer = A deck has { $size } cards. Untick { $count } in the list.
deck-complete = The deck is complete. Save it, or swap cards in the list.
deck-name-title = Name your deck
deck-name-label = Name (your opponents will see it)
deck-saved = ✅ Saved.
deck-deleted = 🗑️ Deleted.
deck-confirm-delete = Delete **{ $name }**? Battles that use it are not affected.
deck-shared = 🃏 **{ $player }** shares the deck **{ $name }**

import-title = Import a deck
import-label = A code, or seven card names
import-placeholder = Squire, Lancer, Paladin, Warden, Gryphon, Ballista, Healer
import-nothing = ⚠️ I found neither a code nor a card name in that. Press **Import…** and paste a code such as `TT-5J3G39`, or seven names.
import-unknown = ⚠️ No card is called “{ $typed }”.
import-nearest = ⚠️ No card is called “{ $typed }”. The nearest is **{ $name }**.
import-repeated = ⚠️ **{ $name }** is there more than once, and a deck holds one of each card.
import-more = and { $count } more
import-code-mistyped = ⚠️ That code has a wrong, missing or extra character. Check it and press **Import…** again.
import-code-newer = ⚠️ That code has a card that this bot does not know yet. It comes from a newer version, or is mistyped.

denied-deck-gone = That deck is not one of yours, or you have deleted it. `/deck` shows the ones you have.
denied-too-many-decks = You already have { $limit } decks, which is the limit. Delete or edit one in `/deck`.
denied-deck-name = A deck's name needs 1 to { $limit } characters that can be seen. Try another name.
denied-deck-name-taken = There is already a deck called “{ $name }”. Pick another name.
denied-deck-size = A deck needs exactly { $size } different cards. Tick that many in the list, then save it.
