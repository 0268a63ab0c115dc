rival-pip-the-squire = Pip the Squire
rival-pip-the-squire-style = Charges at anyone
rival-pip-the-squire-start = My first real battle! Which end of the lance goes forward?
rival-pip-the-squire-took-tower = It fell over! Did I do that?
rival-pip-the-squire-lost-tower = Oh no. I was meant to be minding that one.
rival-pip-the-squire-won = I won? Wait till Mother hears!
rival-pip-the-squire-lost = That was splendid! Will you show me how you did it?
rival-pip-the-squire-drew = A draw! That's my best result yet.

rival-grub-the-goblin-chief = Grub the Goblin Chief
rival-grub-the-goblin-chief-style = Robs the goblins first
rival-grub-the-goblin-chief-start = Those goblins owe Grub money. Grub collects, then Grub deals with you.
rival-grub-the-goblin-chief-took-tower = Crash! Grub keeps the doorknobs.
rival-grub-the-goblin-chief-lost-tower = Oi! Grub stole that tower fair and square!
rival-grub-the-goblin-chief-won = All Grub's now. The boots too.
rival-grub-the-goblin-chief-lost = Keep your rotten field. Grub already has the spoons.
rival-grub-the-goblin-chief-drew = Half each. Grub takes the bigger half.

rival-sister-maud = Sister Maud
rival-sister-maud-style = Keeps her flock together
rival-sister-maud-start = Stay close, my lambs. Nobody wanders off today.
rival-sister-maud-took-tower = Pride goes before a fall, dear. So do towers.
rival-sister-maud-lost-tower = It is only stone. Close ranks, everyone.
rival-sister-maud-won = There, all over. Now let me see that bruise.
rival-sister-maud-lost = Well fought, child. I shall forgive you by supper.
rival-sister-maud-drew = Peace at last. I did pray for it.

rival-ragna-redbraid = Ragna Redbraid
rival-ragna-redbraid-style = Storms the towers
rival-ragna-redbraid-start = Three towers? I was told there would be work.
rival-ragna-redbraid-took-tower = Ha! Firewood! Where is the next one?
rival-ragna-redbraid-lost-tower = Have it. I never meant to go home.
rival-ragna-redbraid-won = A short saga, but a loud one!
rival-ragna-redbraid-lost = You hit like a winter sea. The mead is on me.
rival-ragna-redbraid-drew = A draw? Nobody sings about a draw.

rival-sir-aldous = Sir Aldous
rival-sir-aldous-style = Mans the catapults
rival-sir-aldous-start = A siege is simply arithmetic. Do stand clear of the engines.
rival-sir-aldous-took-tower = Precisely on schedule.
rival-sir-aldous-lost-tower = Most irregular. That was not in the manual.
rival-sir-aldous-won = By the book, as ever. I shall lend you my copy.
rival-sir-aldous-lost = My sword is yours. It seems the book needs a new chapter.
rival-sir-aldous-drew = Honours even. Shall we take tea?

rival-wren-of-the-wood = Wren of the Wood
rival-wren-of-the-wood-style = Shoots from woods and hills
rival-wren-of-the-wood-start = I have been watching you since the bridge. You walk loudly.
rival-wren-of-the-wood-took-tower = Good. It was blocking the light.
rival-wren-of-the-wood-lost-tower = Keep the stones. I have the trees.
rival-wren-of-the-wood-won = Next time, look up.
rival-wren-of-the-wood-lost = You found me. Few do.
rival-wren-of-the-wood-drew = The light is gone. We both walk home.

rival-morwen-the-pale = Morwen the Pale
rival-morwen-the-pale-style = Hunts down your units
rival-morwen-the-pale-start = Towers can wait. It is your soldiers I have come for.
rival-morwen-the-pale-took-tower = What a fine headstone it makes.
rival-morwen-the-pale-lost-tower = I have always preferred ruins.
rival-morwen-the-pale-won = Hush now. Is it not peaceful?
rival-morwen-the-pale-lost = Enjoy your little while. I can wait.
rival-morwen-the-pale-drew = Neither living nor dead. How familiar.

rival-the-iron-warlord = The Iron Warlord
rival-the-iron-warlord-style = Punishes every mistake
rival-the-iron-warlord-start = I have seen how this ends. Begin.
rival-the-iron-warlord-took-tower = You lost that tower three turns ago.
rival-the-iron-warlord-lost-tower = A price. I have paid higher.
rival-the-iron-warlord-won = Kneel. Then rise, and come back stronger.
rival-the-iron-warlord-lost = So iron does break. The field is yours.
rival-the-iron-warlord-drew = You still stand. I will remember that.
