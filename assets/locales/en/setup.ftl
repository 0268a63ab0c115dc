## Where the bot cannot post

permission-connect = Connect
denied-unseen-channel = ⚠️ I cannot see this channel, so I cannot keep a board here. If I am in the server's member list, ask a moderator for these permissions: **{ $names }**. If I am not, only my commands were added: a manager can [add me with this link](<{ $url }>).
denied-thread-locked = ⚠️ This thread is locked, so I cannot keep a board here. Ask a moderator to unlock it, or use another channel.
denied-outside-thread = ⚠️ I am not in this private thread, so I cannot keep a board here. Mention me in a message here to add me, then try again.
trouble-unreadable = Discord sent me that in a form that I cannot read, so nothing changed. Try again, and if it keeps happening ask whoever hosts this bot to update it.

## Check this channel

button-check-channel = Check this channel
button-check-again = Check again
check-sample = 🔧 A manager is checking this channel. This message will delete itself.
check-sample-edited = 🔧 A manager is checking this channel. This message has been edited, and will delete itself.
check-passed = ✅ **Everything works in this channel.**
check-failed = ⚠️ **Not everything works in this channel.**
check-defer = Deferred answer
check-post = Post a message
check-edit = Edit it
check-attach = Attach a picture
check-emoji = Use my own emoji
check-delete = Delete it
check-took = { $millis } ms
check-skipped = not tried
check-advice-forbidden = Discord refused, though my permissions look right. Check that I am not timed out, and this channel's own permissions.
check-advice-upload = Discord refuses my uploads in this server, so boards are sent as text. Ask Discord's support why uploads are limited.
check-advice-blocked = AutoMod blocked my message. Exempt my role from its rules.
check-advice-busy = Discord is busy or did not answer. Check again in a minute.
check-advice-emoji = My emoji are not uploaded yet, or were just refused, so ordinary ones stand in. There is nothing to grant: check again in a minute.
check-advice-other = Discord refused it for another reason. Whoever hosts this bot can find it in the log.
check-not-allowed = Battles are not allowed in this channel. Allow it under Server settings.
