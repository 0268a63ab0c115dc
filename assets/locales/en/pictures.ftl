## Tags on a player's plate: two lines at most, of about eight letters.

picture-tag-your-turn =
    YOUR
    TURN
picture-tag-to-move =
    TO
    MOVE
picture-tag-winner = WINNER
picture-tag-draw = DRAW
picture-tag-round =
    Round
    { $round }/{ $limit }

## Other words in pictures

picture-victory = Victory
picture-defeat = Defeat
picture-draw = Draw
picture-wins = { $name } wins
picture-family-neutral = Neutral
picture-unnamed-player = Player
picture-unnamed-tournament = Tournament
picture-family-building = Building
picture-family-item = Item
picture-hand-empty = Your hand is empty
picture-hand-empty-hint = When your turn starts, the oldest card in your graveyard comes back.
picture-chart-empty = No rated battles yet
picture-chart-peak = Peak: { $rating }
picture-chart-provisional = provisional
picture-chart-start = Earlier
picture-chart-now = Now
picture-ladder-record = { $wins } W · { $losses } L

## Alt text

picture-board-alt = The board in round { $round } of { $limit }. { $state }.
picture-board-to-move = { $name } to move
picture-board-army = { $name }, with { $energy } energy: { $pieces }.
picture-board-piece = { $name } { $square } ({ $hp } HP)
picture-board-no-pieces = no pieces
picture-board-neutral = Neutral: { $pieces }.
picture-board-selected = Selected: { $square }.
picture-board-targets = Targets
picture-board-deadly = Could die on
picture-board-dangers = Most HP at risk
picture-board-reach = Within reach
picture-board-threats = Under threat
picture-board-lately = Lately
picture-board-planned = Planned
picture-board-kill = { $square } would fall
picture-board-dent = { $square } −{ $amount } Defence
picture-board-wound = { $square } −{ $amount } HP
picture-board-arrival = { $name } new on { $square }
picture-board-move = { $from } to { $to }
picture-board-grave = { $name } fell on { $square }
picture-film-alt = An animated replay of the battle. Last frame: { $board }
picture-map-alt =
    The battlefield { $name }. { $idea } { $terrain }{ $count ->
        [0] {""}
       *[other] {" "}Goblins: { $goblins }.
    }
picture-ladder-alt = The rivals, from the weakest, with your record. { $rivals }
picture-ladder-rung =
    { $number }: { $name }{ $chosen ->
        [true] {" "}(selected)
       *[false] {""}
    }, { $wins ->
        [0] not beaten yet
        [one] 1 win
       *[other] { $wins } wins
    }{ $losses ->
        [0] {""}
        [one] , 1 loss
       *[other] , { $losses } losses
    }.
picture-with-cost = { $name } (cost { $cost })
picture-hand-alt = Your hand, with { $energy } energy to spend: { $cards }.
picture-card-alt = { $name }. { $facts }. { $rules }
picture-sheet-alt = { $title }: { $cards }.
picture-deck-alt =
    { $count ->
        [0] The deck { $name }, still empty.
       *[other] The deck { $name }, with { $count } of { $size } cards: { $cards }.
    }
picture-welcome-alt = Three Towers: knights and vikings face each other before a castle at sunset.
picture-chart-alt =
    Rating chart of { $name }: from { $first } to { $last }{ $provisional ->
        [true] , still provisional
       *[false] {""}
    }. Lowest { $lowest }, highest { $highest }.
