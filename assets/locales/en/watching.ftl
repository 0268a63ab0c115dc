## Commands

command-battles = Browse this server's battles: watch, join or replay one
command-battles-name = battles
command-battles-search = Players or mentions, decks, a title, or the start of a battle's ID
command-battles-search-name = search
command-battles-format = Only battles of this format
command-battles-format-name = format
command-battles-state = Only battles in this state
command-battles-state-name = state
command-battles-mine = Only your own battles
command-battles-mine-name = mine
command-battles-sort = Newest or most viewed first
command-battles-sort-name = sort
command-watch = Post a battle's live board in this channel
command-watch-name = watch
command-watch-battle = A battle in progress: its ID, or a player's name
command-watch-battle-name = battle
command-watch-side = Which side is at the bottom: South is blue and North is red; South if left out
command-watch-side-name = side
watch-from-south = South
watch-from-north = North

## The explorer

button-battles = Battles
button-search = Search
button-mine = Mine
button-recent = Recent
button-popular = Popular
button-show-all = Show all
button-join = Join
state-available = Available
state-in-progress = In progress
state-finished = Finished
explorer-title = 🔭 Battles in this server
explorer-searched = 🔎 “{ $text }”
explorer-empty =
    🕊️ **All is quiet: there are no battles here yet.**
    Press **Challenge** to start the first. Anyone can then join, watch or replay it from here.
    Alone? **Simulate** lets you watch the computer play.
explorer-no-match =
    🌫️ **No battle matches.**
    Try part of a player's or a deck's name, or press **Show all**.
explorer-loading =
    ⏳ **The scouts are out looking…**
    The list appears here in a moment. If it does not, press **Refresh**.
explorer-needs-server = Battles are listed in their own server, so use this there. `/play` opens yours from anywhere.
explorer-tally = 🔭 **Battles: { $total }**
explorer-page = page { $page } of { $pages }
explorer-by-date = Newest first
explorer-by-views = Most viewed first
explorer-choose = Choose a battle…
explorer-filter = Filter and sort…
explorer-any-state = Any state
explorer-any-format = Any format
explorer-round = round { $round }
explorer-views = { $count ->
    [one] 1 view
   *[other] { $count } views
}
explorer-challenges = **{ $host }** challenges **{ $guest }**
explorer-open-seat = **{ $host }** is looking for an opponent
explorer-join-in = 📍 This challenge is for those who can see its channel. Go to { $channel } to accept it.
explorer-search-title = Search the battles
explorer-search-label = Player, deck, title or ID
explorer-search-placeholder = Parts of names, in any order, or the start of an ID. Leave it empty to see all.

## Watching

button-watch = Watch
button-flip = Flip
button-resume = Resume
button-stop-mirror = Stop
button-stop-numbered = Stop { $number }
watch-paused = ⏸️ **Paused: this board is no longer updated.** A view stops after 13 minutes, or when you open another. Press **Resume** to keep watching.
watch-none = No battle is in progress in this server. **Battles** has the open challenges and the replays.
watch-no-match = No battle in progress here has that ID or name. Pick one from the list that appears as you type.
watch-which = Which battle shall I show live in this channel?
watch-placeholder = Watch a battle…
watch-more = These are the newest. For another, type a player's name in the command's `battle` option.
mirror-stopped = That live board is stopped. `/watch` posts a new one.
mirror-limit-user = You already have { $limit } live boards, which is the limit. Stop one and try again, or watch this battle privately.
mirror-limit-server = This server already has { $limit } live boards, which is the limit. Try again when one is stopped or its battle ends, or watch this battle privately.
mirror-limit-bot = I am already keeping { $limit } live boards in all, which is my limit. Try again later, or watch this battle privately.
denied-not-begun = This battle has not begun, so there is nothing to watch yet. Try again once the challenge is accepted.
denied-private-battle = This battle is private, so it cannot be shown in another channel. Its players can open it anywhere with `/play`.
denied-no-mirror = That live board has already stopped. `/watch` posts a new one.
denied-not-your-mirror = Only whoever posted this live board, or one of the battle's players, can stop it. A moderator can delete it.
denied-mirror-taken = Someone else has posted this battle's live board in this channel, and only they can move it. To watch privately, pick the battle in `/battles`.
denied-mirror-coming = Your live board of this battle is on its way to this channel. Wait a few seconds for it.
denied-just-brought = A board can be moved once a minute, and you can move only a few in ten minutes. This one can be moved again { $when }.
watch-not-live = That battle is not in progress, so there is no live board to post.
