audience-watching = 👁️ { $count } mirando

## Emotes

emote-placeholder = Enviar una reacción…
emote-placeholder-muted = Enviar una reacción… (rival silenciado)
emote-mute = Silenciar las reacciones del rival
emote-unmute = Mostrar las reacciones del rival
emote-said = **{ $name }**: { $face } { $words }
emote-hello = ¡Hola, buena suerte!
emote-praise = ¡Bien jugado!
emote-wow = ¡Vaya!
emote-thinking = Déjame pensar…
emote-oops = ¡Uy!
emote-thanks = ¡Gracias, buena batalla!
remark-emote-too-soon = ⚠️ Acabas de enviar una reacción. Podrás enviar otra { $when }.
remark-too-many-emotes = ⚠️ Ya has enviado { $limit } reacciones en este turno. Podrás enviar más en el siguiente.
