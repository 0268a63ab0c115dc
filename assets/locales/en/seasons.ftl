season-month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
season-name = { $month } { $year }

button-season = Season
button-champions = Champions
button-final-table = Final table
season-title = 📅 Season of { $season }
season-ends = It ends { $when }.
season-final = This is the final table.
season-empty = Nobody has played a rated battle in it. `/challenge` starts one.
season-points = { $count ->
    [one] 1 pt
   *[other] { $count } pts
}
season-points-key = Points from rated battles: { $win } for a win, { $draw } for a draw
champions-title = 👑 Champions
champions-empty = No season has ended here yet. Whoever has most points at the end of the month is its champion.
champions-pick = See a final table…

season-over = ### 📅 The season of { $season } is over
season-champion = 👑 Champion: **{ $name }**
season-afresh = { $count ->
    [one] 1 player took part.
   *[other] { $count } players took part.
} Points start again from 0, and ratings stay.
