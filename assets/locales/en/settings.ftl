command-settings = Your language, notices, alerts, board and blocks, and exporting or deleting your data
command-settings-name = settings
command-admin = This server's language, channels, lobby and threads, and ending a battle
command-admin-name = admin
command-admin-allow = A channel to add to those where battles may be posted
command-admin-allow-name = allow
command-admin-end = The ID of a battle to end
command-admin-end-name = end

button-settings = Settings
button-export-data = Export my data
button-erase-data = Delete my data…
button-erase-for-good = Delete for good
button-allow-here = Allow this channel
button-allow-all = Allow every channel
button-end-a-battle = End a battle…
button-end-battle = End battle
button-server-settings = Server settings

language-own-name = English
language-automatic = Language: as in Discord

settings-heading = ⚙️ **Your settings**, in every server
settings-notices-channel = Notices: in the channel
settings-notices-channel-hint = A mention when a battle is waiting for you
settings-notices-direct = Notices: by direct message
settings-notices-direct-hint = In the channel instead if your messages are closed
settings-notices-off = Notices: off
settings-notices-off-hint = Your clock runs all the same
settings-board-picture = Board: picture
settings-board-picture-hint = For the battles that you start from now on
settings-board-text = Board: text
settings-board-text-hint = For screen readers and slow connections
settings-direct-refused = ⚠️ Discord refused my direct message, so I mention you in the channel instead. Allow direct messages from a server that we share, then pick them again.
settings-privacy = I keep your Discord ID and names, settings, decks, battles and ratings, only to run the game. I cannot read your chat messages.
settings-privacy-link = [Privacy policy](<{ $url }>)

export-done = 📦 Here is what I keep about you. Only you can see this message.
export-alt = Your data, as JSON
erase-confirm = **Delete all your data?** This cannot be undone.
    - Your settings, blocks, decks, ratings and progress are deleted in every server.
    - You leave your tournaments, and those of yours that have not begun are cancelled.
    - Your opponents keep their battles with you, without your name, your decks' names or the title.
    - Messages already posted in Discord stay there.
erase-open-battles = { $count ->
    [one] ⚠️ **Your open battle is resigned or called off.**
   *[other] ⚠️ **Your { $count } open battles are resigned or called off.**
}
erase-done = 🗑️ Your data has been deleted. If you play again, you start as a new player.
player-departed = Former player
deck-forgotten = Custom deck

admin-heading = 🛠️ **Server settings**
admin-channels-all = **Channels:** battles may be posted anywhere. Allow one channel or more to keep them there.
admin-channels-some = **Channels:** battles may be posted only in these.
admin-channels-hint = Threads follow their channel. Battles under way and private screens are not affected.
admin-language = **Language** of the lobby and new battles:
admin-remove-placeholder = Remove a channel…
admin-remove = Remove number { $number }
admin-remove-here = Remove number { $number } (this channel)
admin-battles = Pick the battle to end. Private ones are listed too, newest first.
admin-battles-placeholder = Pick a battle…
admin-no-battles = There are no open battles here.
admin-anyone = anyone
admin-confirm-end = End `{ $id }`, **{ $players }**? It will have no winner and no replay, and will not be rated.
admin-ended = 🛑 You ended `{ $id }`. It has no winner and is not rated.
admin-one-option = Use `allow`, `end` or `role`, one at a time. Nothing has changed.
off-moderator = 🛑 A moderator ended this battle. It has no winner and is not rated.

denied-not-a-manager = Only members with the Manage Server permission can do that, in their server. Ask one of them.
denied-not-in-server = This server has no battle with that ID. **End a battle…** in `/admin` lists them.
denied-nothing-to-end = That battle has already ended. **End a battle…** in `/admin` lists those that have not.
denied-too-many-channels = The list already has { $limit } channels, which is the limit. Remove one first.
denied-channel = This server keeps the game to these channels: { $channels }. Try again there.
denied-opponent-left = Your opponent has deleted their data. Start another battle with `/challenge`.
admin-confirm-resign = End `{ $id }`, **{ $players }**? You are playing it and it is rated, so this counts as your resignation.
admin-resigned = 🏳️ You resigned `{ $id }`.
denied-exports-busy = Too many exports have been asked for just now. Try again in ten minutes.
