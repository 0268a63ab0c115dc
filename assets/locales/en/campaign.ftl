command-campaign = Play the story: missions against the rivals, for up to three stars each
command-campaign-name = campaign
button-campaign = Campaign
button-briefing = Briefing
denied-chapter-locked = That chapter opens at { $stars } stars. Win missions and their feats in `/campaign` to earn them.

button-next-step = Continue
next-battle = Your turn against { $name }
next-lesson = Lesson { $number }: { $title }
next-practice = Take on the next rival
menu-more = **The rest of the game**

campaign-heading = ### Campaign · { $stars }/{ $most } ★
campaign-prologue = The Iron Warlord has carried off the flame of the three towers. Ride north and bring it home.
campaign-epilogue = The flame is home, and the three towers burn bright.
campaign-pick = Choose a mission…
campaign-mission = Mission { $number }: { $name }
campaign-gate = 🔒 { $name } opens with { $count ->
        [one] one more star
       *[other] { $count } more stars
    }.
campaign-opened = 🔓 **{ $name }** is open.
campaign-odds = You have { $own } cards against { $theirs }.
campaign-deck = Your deck: { $cards }.
campaign-sentries = The sentries on { $squares } wait for you to come within reach.
campaign-won = ### Mission won { $stars }
campaign-best = Your best is still { $stars }.
campaign-lost = **Mission failed.** { $why }
failure-rounds = The last round is over.
failure-unit = Your { $name } has fallen.
failure-tower = The tower has fallen.
failure-overrun = Your last tower has fallen.

goal-take = Take tower { $square }
goal-hold = Hold tower { $square }
goal-cross = Bring { $name } to { $squares }
goal-towers = Take every tower
goal-defeat = Defeat their { $name }
goal-within = **{ $goal }** within { $count } rounds
goal-lasting = **{ $goal }** for { $count } rounds
goal-hp = { $hp } HP
goal-steps = { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
goal-round = round { $round }/{ $last }

feat-by-round = Win by round { $round }
feat-no-losses = Lose no unit
feat-unhurt = Keep { $name } unhurt
feat-towers-whole = Keep your towers unhurt
feat-kills = Kill { $count } units
feat-blow = Kill { $count } at one blow

picture-board-flags = The goal's flags
picture-campaign-alt = A road through four lands, with a rival at each stop. { $lands }
picture-campaign-locked = { $name }: locked until { $stars } stars.
picture-campaign-stop = { $name }, { $stars } of 3 stars{ $next ->
        [true] , next
       *[false] {""}
    }
picture-mission-alt = { $name }, against { $rival }: { $stars } of 3 stars.
