## A tower's fall. A battle in progress never says "wins", which marks a result.

picture-fall = Tower destroyed!
picture-fall-blow = { $name }'s { $unit } brings down { $square }
picture-fall-shot = { $name }'s catapult brings down { $square }
picture-fall-stake =
    { $count ->
        [0] That was the last one
        [one] One more takes the battle
       *[other] { $count } more to take the battle
    }
picture-fall-left =
    { $count ->
        [0] None left
        [one] Only one left
       *[other] { $count } left
    }
picture-fall-last = Last tower

## The result's picture

picture-result-towers = Towers
picture-result-kills = Kills
picture-result-damage = Damage
picture-result-best = Best unit
picture-result-deck = Deck
picture-result-dealt = { $damage } damage
picture-result-side-alt = { $name }. Towers standing: { $towers }. Kills: { $kills }. Damage: { $damage }.
picture-result-best-alt = Best unit: { $name }, { $damage } damage.

## The last turn, animated

button-last-turn = Last turn
picture-tag-last-turn =
    LAST
    TURN
picture-last-turn-alt = The last turn, animated. After it: { $board }
denied-no-turn-yet = Nobody has played a turn in this battle yet. Press this again after the first one.
denied-too-many-last-turns = You have watched { $limit } turns in a short while, which is the limit. Press this again { $when }.
denied-last-turns-busy = Too many turns are being animated right now. Try again in a few minutes.
