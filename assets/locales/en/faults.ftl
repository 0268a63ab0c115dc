trouble-message = Discord refused this message, but nothing is lost. `/play` opens your battles.
trouble-files = Discord refused the attachments, so this message is text only.
trouble-database = I cannot use my database just now. Your battles are safe: try again in a moment.
trouble-corrupt = I cannot read what was saved for that, so it cannot go on. Your other battles are safe. Please tell whoever hosts this bot.
warning-dm-closed = ⚠️ Your settings keep me from sending you direct messages, so I cannot post the board here.
warning-permissions = ⚠️ To keep a board in this battle's channel I need these permissions: **{ $names }**. Ask a moderator, or move the board with More… in another channel.
unnamed-player = Player { $number }
unnamed-deck = Custom deck
