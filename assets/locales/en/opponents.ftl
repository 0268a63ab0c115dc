## Finding an opponent

command-challenge-anywhere = Also look for an opponent in other servers; against them it is unrated
command-challenge-anywhere-name = anywhere
command-challenge-invite = Get a code for a friend in another server, who alone can accept
command-challenge-invite-name = invite
command-challenge-code = An invite code from a friend, to accept their challenge
command-challenge-code-name = code

challenge-invitation = ⚔️ { $host } has invited a friend, who accepts with a code.
challenge-anywhere = 🌐 **Anywhere**: someone from another server may take it, and then it is unrated.
remark-paired = 🤝 Someone was waiting on the same terms, so you play them.
between-servers = 🌐 Between servers
unrated-between-servers = Unrated: it was played between two servers.
button-invite-code = Invite code
invite-intro = 🎟️ Send your friend this code. They use `/challenge` with the option `code`, in any server that I am in.
invite-terms = Whoever has it can accept, once. Their server learns only your display name.

denied-already-waiting = You already have a challenge on these terms waiting here. You will be mentioned when someone accepts it.
denied-anywhere = This server's managers have not allowed battles against strangers from other servers. Leave `anywhere` out, or ask one to allow it under **Game night** in `/admin`.
denied-server-closed = This server's managers have turned off battles against other servers. They can allow them under **Game night** in `/admin`.
denied-other-server-closed = Your opponent's server does not allow battles against other servers now. Find another opponent with `/challenge`.
denied-unknown-code = That is not an invite code that I know. It looks like `7K3QX9A-4F2MZ8`: ask your friend to send it again.
denied-not-your-code = Only the challenger can see the code. Make your own challenge with `/challenge`.
denied-one-way-to-challenge = Use only one of `opponent`, `anywhere`, `invite` and `code`, and do not use `anywhere` with `private`. Nothing was posted.
denied-code-sets-terms = Your friend has chosen the terms already. Use `code` alone, or with `deck`.

## Alerts

button-alerts = Alerts
button-start-alerts = Turn alerts on
button-stop-alerts = Stop alerts
alerts-on = 🔔 **Alerts are on.** I tell you when someone in this server is looking for a battle.
alerts-off = 🔕 **Alerts are off.** Turn them on to be told when someone in this server is looking for a battle.
alerts-terms = At most once in { $minutes } minutes: by a mention, or by direct message if you chose that in `/settings`.
alerts-stopped = 🔕 **Alerts are off** for that server. **Alerts** in its `/settings` turns them on again.
alert-rated = 🔔 **{ $host }** is looking for a rated battle ({ $format }). It expires { $when }.
alert-unrated = 🔔 **{ $host }** is looking for an unrated battle ({ $format }). It expires { $when }.
alert-where = Accept it in { $channel }.
denied-alerts-need-server = Alerts are for each server. Turn them on with `/settings` in a server.

## The lobby, and results in one line

lobby-heading = ### 🏰 Lobby
lobby-challenges = { $count ->
    [0] Nobody is waiting for an opponent.
   *[other] **Open challenges: { $count }**
}
lobby-battles = { $count ->
    [0] No battle is being played.
   *[other] **Live battles: { $count }**
}
lobby-tournament = **Next tournament**
lobby-unrated = unrated
lobby-hint = Press a format to find an opponent.
lobby-accept = Accept a challenge…
short-result-against = against { $name }
button-full-result = Full result

## For managers

command-admin-role = The role that each season's champion wears
command-admin-role-name = role
button-game-night = Game night…
button-threads = Threads
button-short-results = One-line results
button-post-lobby = Post the lobby here
button-remove-lobby = Remove lobby
button-remove-role = Remove role
button-retry-role = Try again
night-heading = 🌙 **Game night**
night-threads-off = **Threads:** off. Battles stay in their channel.
night-threads-on = **Threads:** each new battle and tournament gets its own.
night-threads-forbidden = ⚠️ **Threads:** grant me **Create Public Threads** and **Send Messages in Threads**. Until then, battles stay in this channel.
night-results-full = **Results:** shown in full.
night-results-short = **Results:** one line, for new battles.
night-lobby-none = **Lobby:** none. It is one message with open challenges, live battles and the next tournament.
night-lobby = **Lobby:** in { $channel }. Pin it to keep it at hand.
night-lobby-stopped = ⚠️ **Lobby:** stopped, as I can no longer post in { $channel }. Grant me **View Channel** and **Send Messages**, then post it again.
night-role-none = **Champion's role:** none. Name one with the option `role` of `/admin`.
night-role = **Champion's role:** { $role }
night-role-forbidden = ⚠️ To move that role, grant me **Manage Roles** and put my own role above it.
night-role-deleted = ⚠️ That role has been deleted. Name another with the option `role` of `/admin`.
outsiders-nobody = Other servers: never
outsiders-nobody-hint = Members play only each other
outsiders-friends = Other servers: by invite code
outsiders-friends-hint = Members may invite friends from elsewhere
outsiders-anyone = Other servers: anywhere
outsiders-anyone-hint = Members may also be paired with strangers
denied-lobby-in-thread = A thread is archived when it goes quiet, and the lobby with it. Use `/admin` in a channel instead.
denied-role-not-givable = Discord lets no bot give that role. Make a role for the champion, and name that one.
denied-role-has-powers = That role can moderate or manage the server, and anyone can win a season. Name a role without such permissions.
