"Gannet Rock" by The i7lite Authors

[A short story that shows routes and every turn rules. A dog finds his own way to you, GO TO finds yours, and a ship comes nearer whatever you do.]

The story headline is "A short night's work". The story description is "The light is out, the mail boat is due, and the dog is somewhere on the rock."
Use the serial comma.

When play begins:
	say "You wake in your chair to a silence, and then to what is wrong with it: no beam is crossing the window. The light is out, and the mail boat is due.[paragraph break](Try GO TO a room that you know, such as the Lamp Room.)"

Section 1 - The rock

The Kitchen is a room. "One chair, one cup, one cold stove. The stair winds up, and the yard is south."

The Landing is above the Kitchen. "Sixty steps lead down and forty lead up. You have counted them often."

The Lamp Room is above the Landing. "Glass on every side, and beyond the glass, nothing at all. The stair leads down."

The Yard is south of the Kitchen. "Wet flagstones at the foot of the tower. The kitchen is north and the oil store east, and a path drops west to the shore."

The Shingle is west of the Yard. "Stones rattle in the backwash. The path climbs east, and a jetty runs out to the south."

The Jetty is south of the Shingle. "Six yards of slippery planks, pointing at the reef. The shore is north."

The iron door is a locked door. It is east of the Yard and west of the Oil Store. The brass key unlocks it. The description of the brass key is "It hangs on a loop of leather, which has been chewed."

The description of the Oil Store is "Bare shelves and a powerful smell. The yard is west."

The Tower is a region. The Kitchen, the Landing, and the Lamp Room are in the Tower.

The can of oil is in the Oil Store. The matchbox is in the Kitchen. Understand "match" or "matches" as the matchbox.

The tin whistle is on the table. The table is a supporter in the Kitchen. The description of the whistle is "Bosun comes when you blow it, though never in a hurry."

Section 2 - Bosun

Bosun is an animal in the Jetty. "Bosun, your dog, is here, looking innocent." Bosun carries the brass key. Understand "dog" as Bosun. The description of Bosun is "Mostly terrier[if Bosun carries the key]. He has your key in his mouth[end if]."

Bosun can be summoned.

Blowing is an action applying to one carried thing. Understand "blow [something preferably held]" as blowing.

Check blowing something which is not the whistle:
	say "That makes no sound worth hearing." instead.

Carry out blowing: now Bosun is summoned.

Report blowing: say "You blow two short notes, the signal for supper."

Every turn when Bosun is summoned and Bosun is not in the location:
	let the way be the best route from the location of Bosun to the location, using doors;
	if the way is a direction, try Bosun going the way;
	if Bosun is not in the location:
		let the gap be the number of moves from the location of Bosun to the location, using doors;
		say "You hear a muffled bark, [if the gap is 1]very near[otherwise]a long way off[end if]."

Every turn when Bosun is summoned and Bosun is in the location and Bosun carries the key:
	now the key is in the location;
	say "Expecting supper, Bosun drops the brass key at your feet."

Instead of taking the key when Bosun carries the key:
	say "Bosun dances out of reach. It would take supper to make him open his mouth."

Section 3 - Finding your own way

Walking to is an action applying to one visible thing. Understand "go to [any room]" as walking to.

Check walking to the location: say "You are there already." instead.

Carry out walking to:
	let the way be the best route from the location to the noun, using even locked doors;
	if the way is a direction:
		say "(heading [way])[command clarification break]";
		try going the way.

Section 4 - The light

The great lamp is fixed in place in the Lamp Room. "The great lamp stands dark inside its lens." Understand "light" or "wick" or "lens" as the great lamp. The great lamp can be fuelled or dry. The description of the great lamp is "[if dry]It has burned the last of its oil. You must fill it, then light it[otherwise]The wick is soaked, and wants only a match[end if]."

Filling is an action applying to one thing. Understand "fill [something]" as filling.

Check filling:
	if the noun is not the great lamp, say "That has no need of filling." instead;
	if the great lamp is fuelled, say "It is brim full." instead;
	if the player does not carry the can, say "The oil is kept in the store, off the yard." instead.

Carry out filling: now the great lamp is fuelled.

Report filling: say "You pour, and the wick darkens."

Instead of burning the great lamp:
	if the great lamp is dry, say "It has no oil." instead;
	if the player does not carry the matchbox, say "The matches are in the kitchen, a hundred steps down." instead;
	say "The flame catches, and the lens throws it twelve miles. Far below, a row of portholes swings slowly away from the reef.";
	end the story finally saying "The mail gets through".

The sea room is a number that varies. The sea room is 30.

Every turn:
	decrease the sea room by 1;
	if the sea room is:
		-- 20: say "Somewhere in the dark, an engine is thudding.";
		-- 10: say "The mail boat sounds her horn, asking where you are.";
		-- 4: say "You can hear voices on her deck.";
		-- 0:
			say "There is a long, grinding noise from the reef.";
			end the story saying "There will be an inquiry".

Test me with "take all / blow whistle / s / take key / unlock door with key / e / take can / go to lamp room / n / u / u / fill lamp / light lamp".
