command-puzzle = Win in one turn: today's puzzle, the same for everyone
command-puzzle-name = puzzle
command-puzzle-difficulty = An extra puzzle of this difficulty, instead of today's
command-puzzle-difficulty-name = difficulty
button-puzzle = Puzzle
button-daily-puzzle = Today's puzzle
button-retry = Retry
button-hint = Hint
button-solution = Solution
button-keep-trying = Keep trying
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-daily = 🧩 **Today's puzzle**
puzzle-past = 🧩 **An earlier day's puzzle**
puzzle-extra = 🧩 **Puzzle { $number }**
puzzle-goal = { $towers ->
    [one] 🎯 { $colour } Destroy the last tower this turn.
   *[other] 🎯 { $colour } Destroy { $towers } towers this turn.
}
puzzle-south = You are 🔵 blue.
puzzle-north = You are 🔴 red.
puzzle-already-solved = ✅ **You have solved it**
puzzle-hint-unit = 💡 Look at what **{ $unit }** can do. **Hint** again shows how.
puzzle-astray = 💡 I see no win from here. **Undo**, or **Retry** from the start.
puzzle-missed = ❌ That does not win. Retry as often as you like.
puzzle-confirm-solution = **Show the solution?** This puzzle will no longer count for your streak.
puzzle-solution = One way to win:
puzzle-solved = ✅ **Solved!**
puzzle-streak = { $days ->
    [one] Your streak is 1 day. Your best is { $best }.
   *[other] Your streak is { $days } days. Your best is { $best }.
}
puzzle-no-streak = It adds to your streak only on its own day, and without the solution.
puzzle-next = The next daily puzzle comes { $when }. For another now, pick a difficulty.
puzzle-another = For another, pick a difficulty.
denied-unknown-task = That lesson or puzzle is not available. `/tutorial` and `/puzzle` open a current one.
puzzle-old-ruleset = Ruleset { $number }: some numbers differ from a new battle's.
puzzle-tries = { $count ->
    [one] 1 try
   *[other] { $count } tries
}
puzzle-hints = { $count ->
    [0] no hints
    [one] 1 hint
   *[other] { $count } hints
}
button-try-puzzle = Try it
puzzle-shared = 🧩 **{ $player }** solved { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}'s puzzle
puzzle-shared-streak = 🔥 { $days }-day streak
denied-nothing-to-share = You have no result to share. Solve today's `/puzzle` without its solution first.
denied-nobody-to-share-with = Only you and I are here. To share your result, use `/puzzle` in a server and press **Share** there.
denied-already-shared = You have shared this result here already. Come back with the next daily puzzle.
denied-shared-enough = You have shared this result in { $limit } channels, which is the most. Come back with the next daily puzzle.
