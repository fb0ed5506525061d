“Dragon Quest for Dummies”

A person has a number called hit points. The hit points of the player is 10.
A weapon is a kind of thing. A weapon has a number called damage. The damage of a weapon is usually 1.
A monster is a kind of animal. A gold coin is a kind of thing.
Things have a number called price.
The spell count is initially 2.
The inventory of spells is a list of text that varies.
Hero name is some text that varies. Naming is a truth state that varies. Naming is true.

When play begins:
	now the command prompt is "What is your name? >";
	say "Welcome, adventurer!"

After reading a command when naming is true:
	now hero name is "[the player's command in title case]";
	now naming is false;
	now the command prompt is ">";
	say "Good luck, [hero name].";
	reject the player's command.

Village Square is a room. "North: a cave. West: the Olde Shoppe. A well stands in the middle."
The well is an open unopenable container in the square. It is fixed in place and undescribed. 3 gold coins are in the well.
A cart is a vehicle in Village Square.
The barrel is in the Village Square. It is pushable between rooms.
Instead of going nowhere from the village square, say "Only fields that way."

Olde Shoppe is west of Village Square.
There is a woman called the shopkeeper in Olde Shoppe.
A counter is a supporter in Olde Shoppe. The sword, the wooden club and the torch are on the counter.
The sword and the club are weapons. The damage of the sword is 4. The price of the sword is 2. The price of the torch is 1.
Before taking something when the price of the noun is greater than 0:
	say "That costs [price of the noun] gold.";
	stop the action.
Instead of buying something:
	if the number of gold coins carried by the player < the price of the noun:
		say "You can't afford it.";
	otherwise:
		repeat with N running from 1 to the price of the noun:
			let C be a random gold coin carried by the player;
			remove C from play;
		now the price of the noun is 0;
		now the player carries the noun;
		say "Sold!"
 
Understand the command "light" as something new. Lighting is an action applying to one carried thing. Understand "light [something preferably held]" as lighting.
Carry out lighting the torch: now the torch is lit; say "Whoosh."; the torch dies in 12 turns from now.
At the time when the torch dies: say "Your torch flickers."
After printing the name of the torch when the torch is lit: say " (burning)".

Cave Mouth is north of Village Square. The Lair is inside from Cave Mouth. The lair is a dark room.
Rule for printing the description of a dark room: say "Something is breathing in here." instead.
Smog the dragon is a monster in the Lair. The hit points of Smog are 7. Smog is proper-named.
The treasure chest is a locked container in the Lair. It contains a crown. The crown is wearable.

Understand the commands "attack" and "kill" and "hit" as something new.
Attacking it with is an action applying to one visible thing and one carried thing.
Understand "attack [someone] with [something]" as attacking it with. Understand the commands "kill" and "hit" as "attack".
Does the player mean attacking something with the sword: it is very likely.
Check attacking it with: if the second noun is not a weapon, instead say "[The second noun] is no weapon."
Carry out attacking it with:
	decrease the hit points of the noun by the damage of the second noun.
Report attacking it with:
	say "You hit [the noun]! ([hit points of the noun] left)[line break]";
	if the hit points of the noun <= 0:
		say "[The noun] vanishes in a puff of soot.";
		now the noun is off-stage;
		now the chest is unlocked;
Every turn when a monster (called the foe) is in the location:
	decrement the hit points of the player;
	say "[The foe] singes you.";
	if hit points of the player is less than 1, end the story saying "[hero name] is toast".

Casting is an action applying to one topic. Understand "cast [text]" as casting.
Carry out casting:
	unless spell count > 0:
		say "No magic left.";
		rule fails;
	decrease spell count by 1;
	add "[topic understood]" to the inventory of spells;
	if the topic understood matches "heal", increase the hit points of the player by 3;
	say "Spells so far: [inventory of spells]."

Checking stats is an action out of world. Understand "stats" as checking stats.
Report checking stats: say "[fixed letter spacing]HP: [hit points of player][line break]MP: [spell count][variable letter spacing][line break]".

After wearing the crown: say "It fits."; end the story finally
