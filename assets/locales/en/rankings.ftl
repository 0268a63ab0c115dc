## Commands

command-challenge-rated = Whether it changes your ratings; it does if left out
command-challenge-rated-name = rated
command-leaderboard = This server's best players, your own place, and the season
command-leaderboard-name = leaderboard
command-profile = A player's titles, and their rating, record and favourite cards in this server
command-profile-name = profile
command-profile-player = Whose profile; your own if left out
command-profile-player-name = player
denied-no-rankings-here = Each server has its own rankings. Ask for them in a server.
denied-no-profile = That player has no profile in this server. `/leaderboard` lists those who have.

## Leaderboard and profile

button-leaderboard = Leaderboard
button-profile = My profile
leaderboard-title = 🏆 Leaderboard
leaderboard-empty = 🏆 Nobody here has finished a rated battle yet. Use `/challenge` and take the first place!
leaderboard-page = Page { $page } of { $pages }
leaderboard-players = { $players ->
    [one] 1 player
   *[other] { $players } players
}
leaderboard-top = Top
leaderboard-own = Your place
leaderboard-pick = See a profile…
rating-place = No. { $place }
leaderboard-apart = Not ranked: provisional or away
rating-unranked = Not ranked
rating-absent = 💤 = away: no rated battle in { $days } days
rating-none = No rating yet. One rated battle, from `/challenge`, earns one.
rating-provisional = ? = provisional: too few recent battles to be sure
record-short = { $wins }W { $losses }L { $draws }D
record-long = { $wins } won · { $losses } lost · { $draws } drawn
record-unrated = { $count ->
    [one] 1 unrated battle
   *[other] { $count } unrated battles
}
profile-record = Record
profile-peak = Peak: { $rating }
profile-cards = Favourite cards
streak-wins = 🔥 { $count } wins in a row
streak-losses = { $count } losses in a row
streak-best = Best streak: { $count }

## In a battle

challenge-rated = 📈 **Rated**, unless these two have already played { $limit } rated battles today.
challenge-unrated = 🤝 **Unrated**: no rating is at stake.
resign-rated = It counts as a loss for your rating.
resign-early = Leaving this early calls the battle off unrated, up to { $limit } times a day. After that it counts as a loss for your rating.
rated-deserter = Rated, because { $name } had already left { $limit } battles at the start within a day.
unrated-asked = Unrated: the challenge said so.
unrated-computer = Unrated: it was against the computer.
unrated-pair = Unrated: these two had already played { $limit } rated battles within a day.
unrated-left-early = Unrated: the loser left before their first action.
denied-bot-profile = Bots have no rating. Name a person, or nobody for your own profile.
unrated-early-draw = Unrated: they agreed to it before both had acted.
