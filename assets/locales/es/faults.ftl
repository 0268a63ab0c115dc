trouble-message = Discord rechazó este mensaje, pero no se ha perdido nada. `/jugar` abre tus batallas.
trouble-files = Discord rechazó los archivos adjuntos, así que este mensaje solo lleva texto.
trouble-database = Ahora mismo no puedo usar mi base de datos. Tus batallas están a salvo: inténtalo de nuevo en un momento.
trouble-corrupt = No puedo leer los datos guardados, así que esto no puede continuar. Tus demás batallas están a salvo. Avisa a quien aloja este bot.
warning-dm-closed = ⚠️ Tu configuración me impide enviarte mensajes directos, así que no puedo publicar aquí el tablero.
warning-permissions = ⚠️ Para mantener un tablero en el canal de esta batalla necesito estos permisos: **{ $names }**. Pídeselos a un moderador o mueve el tablero con Más… desde otro canal.
unnamed-player = Jugador { $number }
unnamed-deck = Mazo personalizado
