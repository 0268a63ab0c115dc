## Where the bot cannot post

permission-connect = Conectar
denied-unseen-channel = ⚠️ No puedo ver este canal, así que no puedo mantener un tablero aquí. Si aparezco en la lista de miembros del servidor, pide a un moderador estos permisos: **{ $names }**. Si no, solo se añadieron mis comandos: quien gestione el servidor puede [añadirme con este enlace](<{ $url }>).
denied-thread-locked = ⚠️ Este hilo está bloqueado, así que no puedo mantener un tablero aquí. Pide a un moderador que lo desbloquee, o usa otro canal.
denied-outside-thread = ⚠️ No estoy en este hilo privado, así que no puedo mantener un tablero aquí. Mencióname aquí en un mensaje para añadirme y vuelve a intentarlo.
trouble-unreadable = Discord me envió eso de una forma que no puedo leer, así que no cambió nada. Vuelve a intentarlo y, si sigue pasando, pide a quien aloja este bot que lo actualice.

## Check this channel

button-check-channel = Comprobar este canal
button-check-again = Volver a comprobar
check-sample = 🔧 Se está comprobando este canal. Este mensaje se borrará solo.
check-sample-edited = 🔧 Se está comprobando este canal. Este mensaje se ha editado y se borrará solo.
check-passed = ✅ **Todo funciona en este canal.**
check-failed = ⚠️ **No todo funciona en este canal.**
check-defer = Respuesta diferida
check-post = Publicar un mensaje
check-edit = Editarlo
check-attach = Adjuntar una imagen
check-emoji = Usar mis emojis
check-delete = Borrarlo
check-took = { $millis } ms
check-skipped = sin probar
check-advice-forbidden = Discord lo rechazó, aunque mis permisos parecen correctos. Comprueba que no estoy aislado temporalmente, y los permisos propios de este canal.
check-advice-upload = Discord rechaza mis archivos en este servidor, así que los tableros van en texto. Pregunta al soporte de Discord por qué están limitados.
check-advice-blocked = AutoMod bloqueó mi mensaje. Excluye mi rol de sus reglas.
check-advice-busy = Discord está saturado o no respondió. Vuelve a comprobarlo en un minuto.
check-advice-emoji = Mis emojis aún no se han subido, o acaban de ser rechazados, así que uso los normales. No hay que conceder nada: vuelve a comprobarlo en un minuto.
check-advice-other = Discord lo rechazó por otro motivo. Quien aloja este bot puede verlo en su registro.
check-not-allowed = En este canal no se permiten batallas. Permítelo en Ajustes del servidor.
