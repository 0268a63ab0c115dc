chapter-meadow = The Green Marches
chapter-autumn = The Amber Wilds
chapter-snow = The White Waste
chapter-ashland = The Iron Realm

mission-toll-gate = The Toll Gate
mission-toll-gate-before = The road north is barred by one very new squire. “Halt! The Warlord says nobody may pass. Is that how you say it?”
mission-toll-gate-after = “That was our best tower,” says Pip. “Wait there. I'm going to fetch everybody.”
mission-toll-gate-idea = The Ram fells a tower in one blow. Let the others clear its way before it moves.

mission-grand-charge = The Grand Charge
mission-grand-charge-before = Pip has fetched everybody. They are all coming at once, and there is only one bridge.
mission-grand-charge-after = Pip wrings out his cloak. “You're much better at this than our side. May I carry your banner?”
mission-grand-charge-idea = Only one can cross at a time. Block the bridge, and shoot over the water.

mission-close-ranks = Close Ranks
mission-close-ranks-before = Sister Maud has sworn to keep the peace, by force if need be. “Huddle up, my lambs. Nothing can hurt us together.”
mission-close-ranks-after = “That was most unkind,” says Maud, beating out a sleeve. She falls back across the river.
mission-close-ranks-idea = Fireball also hits everyone beside its target. Aim at the middle of the flock.

mission-stones-throw = A Stone's Throw
mission-stones-throw-before = Maud's abbey guards both bridges, and she can wait all year. On your bank, two old catapults stand in the nettles.
mission-stones-throw-after = “Go, then, and wrap up warm. He took the flame through the marsh, and paid the goblins to lose your trail.”
mission-stones-throw-idea = A unit on a catapult hits a tower every turn. Man both early, and guard them.

mission-finders-keepers = Finders Keepers
mission-finders-keepers-before = Grub's guards sit shoulder to shoulder at his gate. “Nothing in the marsh but mud,” he calls. “Don't look in any pockets.”
mission-finders-keepers-after = “That flask was Grub's! Grub stole it first!” He vanishes into the reeds. So has your spare ram.
mission-finders-keepers-idea = The first goblin drops a Fire Flask. It is as strong as its user's Power, and your Warlock has 7.

mission-borrowed-ram = The Borrowed Ram
mission-borrowed-ram-before = You wake to the creak of wheels. Grub is returning your ram, head first, to the only tower you have.
mission-borrowed-ram-after = At dawn Grub sells you the way out of the marsh. “Through the wood. Lovely wood. Hardly any arrows.”
mission-borrowed-ram-idea = The Ram has Speed 2. A hit from the Trapper or the Witch's Frost stops it for a turn.

mission-hawks-nest = The Hawk's Nest
mission-hawks-nest-before = Wren's best bow sits deep in the trees beyond the stream. Steel only dents the bark, and a storm is gathering.
mission-hawks-nest-after = “Luck,” says a voice from the leaves. “And you walk loudly. Come no further.”
mission-hawks-nest-idea = Lightning ignores a forest's Defence and needs no straight line. Keep the Adept off the archers' lines.

mission-gauntlet = The Gauntlet
mission-gauntlet-before = An arrow pins Pip's hat to a tree. “Carry that banner to my door,” says the voice, “and I may hear you out.”
mission-gauntlet-after = Pip arrives with his eyes shut. Wren climbs down. “He burned half my wood with that flame. Take the pass, and put him out.”
mission-gauntlet-idea = Arrows fly only along rows and columns, so stop off their lines. A short cut takes all the Defence you can stack.

mission-frost-gorge = The Frost Gorge
mission-frost-gorge-before = Singing echoes down the gorge. Ragna's raiders are coming through it, in single file and excellent spirits.
mission-frost-gorge-after = “Three on one bolt!” roars Ragna. “That goes in the saga. Next time I bring everyone.”
mission-frost-gorge-idea = The Ballista's bolt hits everyone in its line. Plug the gorge, and shoot down it from the hill.

mission-empty-longhouse = The Empty Hall
mission-empty-longhouse-before = Ragna has brought everyone, and you have three soldiers. Pip counts twice. “Then who is minding her towers?”
mission-empty-longhouse-after = Ragna looks back at the smoke and laughs until she coughs. “Go on, then. Tread softly on the lake.”
mission-empty-longhouse-idea = Vikings walk only 2 squares. Do not fight them: go round, and win the race.

mission-thin-ice = Thin Ice
mission-thin-ice-before = A village beyond the lake has sent for your healer. There is one causeway, and something pale sits on an islet beside it.
mission-thin-ice-after = The village will live. “A pity,” whispers Morwen. “I had made room for them. Do come and explain.”
mission-thin-ice-idea = The Witch's Frost stops any unit within 3. Only the Gryphon can reach her: wait just out of range, then swoop.

mission-pale-court = The Pale Court
mission-pale-court-before = Morwen's warlock keeps the last door to the north. Your apprentice, already singed, says he has a plan and you will hate it.
mission-pale-court-after = The ice cracks and the door swings open. The apprentice is found in a snowdrift, asking to do it again.
mission-pale-court-idea = A dying Apprentice blasts all within 2. A goblin strikes whoever ends the turn beside it.

mission-arithmetic = Arithmetic
mission-arithmetic-before = “My wall cannot be stormed,” says Sir Aldous, “and my engines will level your camp by Thursday. I have checked the sum.”
mission-arithmetic-after = Aldous goes over his figures. “I had not allowed for their pointing the other way.”
mission-arithmetic-idea = A catapult serves whoever stands on it. Kill the crews, take their places, and stay there.

mission-war-cry = The War Cry
mission-war-cry-before = Your army is spent. Then horns sound behind you: Ragna has sent her raiders, with a note. “Bring them back dented.”
mission-war-cry-after = Aldous hands over his sword and the plans of the keep. “There is a flaw in the gate. I did tell him.”
mission-war-cry-idea = With the Jarl within 2, the Axeman fells a tower in one blow. March them together.

mission-iron-gate = The Iron Gate
mission-iron-gate-before = The Warlord's champion has held this gate for twenty years. Wren's huntress has one good arrow, and is sharpening it.
mission-iron-gate-after = The champion falls, and the gate with him. From the keep, a voice: “Good. I was growing bored.”
mission-iron-gate-idea = Whetstone, hill and Venom make one deadly shot. Stun the Jarl so that he cannot step aside, and shield the Huntress.

mission-burnt-keep = The Burnt Keep
mission-burnt-keep-before = The flame burns above the last two towers. “You are outnumbered,” says the Warlord, “and I do not make mistakes.”
mission-burnt-keep-after = “So iron does break.” Pip carries the flame all the way home, and drops it only once.
mission-burnt-keep-idea = His flank is open. Run the Ram up it, and keep his army busy in the courtyard.
