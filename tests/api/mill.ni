"The Mill" by i7lite

Use scoring.

The Yard is a room. "Rooks [one of]caw[or]wheel[or]settle[cycling]."
The red ball and the blue ball are in the Yard. The sack is an open openable container in the Yard.
The hatch is a door. It is north of the Yard and south of the Loft. The Cellar is below the Yard.
The Cellar is dark. The Mill Buildings is a region. The Loft and the Cellar are in the Mill Buildings.
The cat is an animal in the Loft. The mist is a backdrop. It is in the Yard.

A thing has a number called weight. The weight of the sack is 7.
Mood is a kind of value. The moods are calm and wary. The cat has a mood.
Fondness relates various people to various things. The verb to like means the fondness relation.
The tally is a list of numbers that varies. The motto is a text that varies.

Table of Sacks
grain	bushels
"rye"	3
"oats"	5

Every turn when a random chance of 1 in 2 succeeds: say "The wheel turns [a random number from 1 to 999] times."
After taking something: increment the score; now the cat likes the noun; continue the action.
Instead of jumping:
	add the turn count to the tally;
	say "Really? ";
	if the player consents:
		now the motto is "Jumped in [the location].";
		now the cat is wary;
		the bell rings in two turns from now;
		say "And again? ";
		if the player consents, end the story finally saying "You fly".
At the time when the bell rings: say "A bell rings."
Instead of thinking:
	sort the Table of Sacks in random order;
	say "[grain in row 1 of the Table of Sacks]; [tally]; [motto]; [mood of the cat]; [list of things liked by the cat].";
	if the hatch has been open, say "The hatch has been open."
Instead of sleeping: move the mist backdrop to all visited rooms; say "Mist spreads."
Instead of waving hands: let X be the location; move the mist backdrop to all rooms which are adjacent to X.
Harvest is a scene. Harvest begins when the score is 2. When Harvest begins: say "Harvest begins."

Test me with "take red / n / think".
