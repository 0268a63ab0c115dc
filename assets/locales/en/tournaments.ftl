## Commands

command-tournament = Hold a tournament, or find one
command-tournament-name = tournament
command-tournament-create = Open the sign-up for a tournament that runs itself
command-tournament-create-name = create
command-tournament-create-title = What to call it
command-tournament-create-title-name = name
command-tournament-create-system = Swiss: everyone plays each round. Knockout: losers are out. League: all play all, up to 16
command-tournament-create-system-name = system
command-tournament-create-format = How fast its battles are played; Standard if left out
command-tournament-create-format-name = format
command-tournament-create-map = Where its battles are fought; drawn by lot for each if left out
command-tournament-create-map-name = map
command-tournament-create-rounds = How many rounds a Swiss has; enough to find a winner if left out
command-tournament-create-rounds-name = rounds
command-tournament-create-start = When it starts, such as 30m, 2h or 20:00 UTC+1; when you press Start if left out
command-tournament-create-start-name = start
command-tournament-create-players = The most players that may join
command-tournament-create-players-name = players
command-tournament-create-rated = Whether its battles count for ratings; they do if left out
command-tournament-create-rated-name = rated
command-tournament-create-mirror = In each battle both play the first mover's deck, dealt alike
command-tournament-create-mirror-name = mirror
command-tournament-list = This server's coming, running and past tournaments
command-tournament-list-name = list

## Buttons

button-tournaments = Tournaments
button-tournament = Tournament
button-organisers-anyone = Tournaments: by anyone
button-organisers-managers = Tournaments: by managers
button-leave = Leave
button-stay = Stay in
button-players = Players
button-manage = Manage…
button-standings = Standings
button-bracket = Bracket
button-podium = Podium
button-as-text = Text
button-as-picture = Picture
button-results-file = CSV
button-correct = Correct a result…
button-remove-player = Remove a player…
button-remove = Remove
button-bring-tournament = Move it to this channel
button-cancel-tournament = Cancel tournament…
button-cancel-for-good = Cancel tournament

## The public message

system-swiss = Swiss
system-knockout = Knockout
system-league = League
system-swiss-rule = Everyone plays each round, against a similar score.
system-knockout-rule = Lose and you are out. After a draw the better seed, by rating, goes on.
system-league-rule = Everyone plays everyone once.
tournament-patience = Come to each battle within { $time }, or forfeit it.
tournament-forfeits = After { $count } forfeits you are out.
tournament-unnamed = Tournament { $id }
tournament-rated = Rated
tournament-unrated = Unrated
tournament-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
tournament-players = { $count } players
tournament-starts = ⏰ Starts { $when }, on { $time }
tournament-waits = ⏰ Starts when its organiser presses **Start**, or lapses { $when }
tournament-signed-up = 👥 **{ $count }** of { $most }
tournament-sign-up = Sign-up: { $count } of { $most }
tournament-organiser = Organised by { $user }
tournament-round = Round { $number } of { $total }
tournament-quarter-finals = Quarter-finals
tournament-semi-finals = Semi-finals
tournament-final = Final
tournament-finished = Final results
tournament-page = Page { $page } of { $pages }
tournament-battles-left = { $count ->
    [one] 1 battle still on
   *[other] { $count } battles still on
}
tournament-corrections = { $count ->
    [one] 1 result was set by an organiser.
   *[other] { $count } results were set by an organiser.
}
tournament-champion = 🏆 { $name } is the champion
tournament-no-champion = 🏳️ It ended with no champion
tournament-cut-short = It ended after round { $count } of { $total }: too few players were left to pair.
tournament-off-cancelled = 🏳️ The tournament **{ $name }** was cancelled.
tournament-off-too-few = ⌛ The tournament **{ $name }** was called off: fewer than two players had joined by its start.
tournament-off-never-started = ⌛ The tournament **{ $name }** was called off: nobody pressed **Start** within a week.
tournament-nothing-live = No battle is being played now.

## Its battles

turn-gathering-or-forfeit = ⏳ Waiting for **{ $name }** to press **Play**. Otherwise they forfeit { $when }.
result-forfeit = By forfeit: the opponent never came
resign-early-in-tournament = It is a loss in your tournament. This early it is unrated, up to { $limit } times a day; after that it counts for your rating too.
admin-confirm-end-in-tournament = End `{ $id }`, **{ $players }**? It will have no replay and will not be rated, and its tournament counts it as a draw. To name a winner instead, press **Manage…** on the tournament.
off-organiser = 🏳️ The battle between **{ $first }** and **{ $second }** was called off: their tournament no longer needs it.

## Standings, bracket and podium

standings-key = Standings: points (tie-break)
standings-withdrawn = withdrawn
bracket-alt = Bracket. { $rounds } { $page }
bracket-over = { $first } over { $second }
bracket-both-out = { $first } and { $second } both out
bracket-awaits = { $name } awaits an opponent
bracket-withdrew = { $name } withdrew
bracket-bye = { $name } has a bye
podium-alt = The podium: { $places }.
podium-empty-alt = An empty podium, with a crown on its top step.
picture-standings-round = Round
picture-standings-points = Points
picture-standings-tie-break = Tie-break
picture-bracket-bye = (bye)
verdict-playing = Being played
verdict-won = { $name } won
verdict-forfeited = { $name } forfeited
verdict-both-forfeited = Both forfeited
verdict-drawn = Draw
verdict-bye = Bye
results-file = The final table of **{ $name }**.
results-file-alt = The final table, as CSV.

## A player's own screens

prospect-not-entered = You are not in this tournament.
prospect-signed-up = ✅ You are signed up.
prospect-playing = 🟢 You play **{ $name }**. Press **Play**.
prospect-bye = 💤 You have a bye this round.
prospect-waiting = ⏳ You play again once this round has ended.
prospect-finished = You have played your last battle here.
prospect-left = You have left this tournament.
prospect-removed = An organiser has removed you from this tournament.
prospect-absent = You were withdrawn for forfeiting twice.
entry-joined = ✅ You are in **{ $name }**, with the deck **{ $deck }**.
entry-pick = Pick a deck to join **{ $name }** with.
entry-secret = You play it in every round, as it was when you picked it. You can pick again until the start.
entry-mirror = In each battle both play the deck of whoever moves first. You can pick again until the start.
leave-confirm = Leave **{ $name }**? You cannot come back, and you win no medal.
leave-forfeits = You also lose the battle that you are in.
announce-byes = 💤 No battle this round: { $players }
announce-play = Press **Play** within { $time }, or forfeit.
announce-end = 🏆 **{ $name }** is over. Congratulations!
tournaments-none = There are no tournaments here yet.
tournaments-hint = Hold one with `/tournament create`.
tournaments-placeholder = Open a tournament…
profile-trophies = Trophies

## The organiser's screens

manage-heading = 🛠️ Managing **{ $name }**
manage-cut-off = ⚠️ I cannot post in its channel. It goes on, and `/play` opens its battles. To move it, open it from `/tournament list` in another channel and press **Manage…**
manage-remove = Whom should I remove?
manage-remove-placeholder = Pick a player…
manage-remove-confirm = Remove **{ $name }**? They forfeit a battle that is not decided, and cannot come back.
manage-removed = ✅ The player is removed.
manage-correct = A result can be set until the last one of its round is in.
manage-correct-placeholder = Pick a pairing…
manage-verdict = Now: { $now }. What should it be?
manage-verdict-hint = Everyone sees that a result was set. Ratings do not change. A battle that is still on is stopped, unless it is rated and has begun.
manage-corrected = ✅ The result is set.
manage-brought = ✅ Its message and its next rounds are in this channel now.
manage-cancel-confirm = Cancel **{ $name }** for everyone? It has no champion, and cannot be resumed. Rated battles that have begun are played out.

## Refusals

denied-tournament-unknown = There is no such tournament in this server. `/tournament list` shows those that there are.
denied-tournament-needs-server = Tournaments belong to a server. Run `/tournament list` in one.
denied-tournament-managers = In this server only managers can create tournaments. `/tournament list` shows those that you can join.
denied-tournaments-own = You already organise { $limit } unfinished tournaments here, which is the limit. Finish or cancel one from `/tournament list`.
denied-tournaments-today = You have created { $limit } tournaments here in 24 hours, which is the limit. Try again tomorrow.
denied-tournaments-in-server = This server already has { $limit } unfinished tournaments, which is the limit. Join one from `/tournament list`.
denied-tournament-name = That name is blank. Run the command again with a name that can be read.
denied-tournament-rounds = Only a Swiss takes `rounds`: in a Knockout or a League they follow from the number of players. Run the command again without it.
denied-tournament-field = That system takes { $limit } players at most. Lower `players`, or choose Swiss.
denied-tournament-start = I cannot read that `start`. Give a wait such as `30m`, `2h` or `1d`, or a time such as `20:00 UTC+1` or `2030-01-25 20:00 UTC-5`. A time with no offset is UTC.
denied-tournament-start-range = The `start` must be in the future, and { $days } days ahead at most. A time with no offset is UTC.
denied-tournament-elsewhere = This tournament is held in { $channel }. Press **Join** there.
denied-tournament-full = This tournament is full, with { $limit } players. You can join if someone leaves before the start.
denied-tournament-barred = An organiser has removed you from this tournament, so you cannot join it again. `/tournament list` shows the others.
denied-tournament-begun = This tournament has begun, so its players and their decks are fixed. You can still watch its battles.
denied-tournament-too-few = A tournament needs at least two players. Press **Start** once more have joined.
denied-tournament-not-entered = You are not in this tournament, so there is nothing to leave. Press **Join** to enter, until it starts.
denied-tournament-already-out = That player is no longer in this tournament. Press **Manage…** to see who is.
denied-tournament-nothing-left = You have no more battles to play in this tournament, so there is no need to leave it. You can watch the rest.
denied-tournament-not-in-charge = Only this tournament's organiser, or a manager of its server, can do that. Ask one of them.
denied-tournament-round-closed = That round has closed, and its results are final. Only those of the open round can be corrected.
denied-tournament-already-here = This tournament is already in this channel. To move it, open it from `/tournament list` in another.
denied-tournament-over = This tournament is over, and its table is final. `/tournament list` has its results.
denied-tournament-called-off = This tournament was called off. `/tournament list` shows the others.
denied-tournament-not-over = This tournament has no final table, since it has not been played to its end. `/tournament list` shows how it stands.
