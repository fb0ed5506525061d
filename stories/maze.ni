"The Unplanted Maze" by The i7lite Authors

[A maze that grows on a grid as it is explored. The source has no map of it: each clearing is given its coordinates and its exits as the player first walks in. To see what has grown, try:

i7lite map stories/maze.ni --after "test me"]

The story headline is "A matter of coordinates".
Use the serial comma.

When play begins:
	say "Your great-aunt never got round to planting her maze. She only described it, at such length that it now grows wherever anyone looks. This afternoon her tortoise went in. Bring him out before dark, when it forgets itself."

Section 1 - The lawn

The Lawn is a room. "Tea is laid on the grass. To the north stands a single green arch, with nothing much behind it yet."

The sundial is fixed in place in the Lawn. "A sundial stands by the arch, its plate set to [the planting]." Understand "dial" or "plate" as the sundial. The description of the sundial is "She described a different maze every year. Before you go in, you can DIAL any number from 1 to 99."

The planting is a number that varies. The planting is 12.

Dialling is an action applying to one number. Understand "dial [number]" as dialling.

Check dialling:
	if the location is not the Lawn, say "The sundial is on the lawn." instead;
	if a clearing is grown, say "The plate will not turn, now that the roots are down." instead;
	if the number understood < 1 or the number understood > 99, say "The plate runs from 1 to 99." instead.

Carry out dialling: now the planting is the number understood.

Report dialling: say "Beyond the arch, something changes its mind."

The ball of twine is in the Lawn. Understand "string" as the twine. The description of the twine is "One end is tied to the arch. FOLLOW TWINE will always take you a step towards home."

The shears are in the Lawn. The shears are plural-named. The indefinite article of the shears is "some". The shears have a number called the edge. The edge of the shears is 2. The description of the shears is "[if the edge of the shears is 0]Quite blunt[otherwise]Good for [edge of the shears in words] more hedge[s]. CUT NORTH, for instance[end if]."

Section 2 - The grid

A room has a number called the easting. A room has a number called the northing. The easting of the Lawn is 3.

A direction has a number called the eastward step. A direction has a number called the northward step. The eastward step of east is 1. The eastward step of west is -1. The northward step of north is 1. The northward step of south is -1.

Definition: a direction is square if the eastward step of it is not 0 or the northward step of it is not 0.

[The maze is five clearings by five, with the arch at the middle of its southern side.]
A clearing is a kind of room. A clearing can be grown. There are 25 clearings.

To decide which object is the room at (x - a number) by (y - a number):
	if x is 3 and y is 0, decide on the Lawn;
	repeat with the place running through grown clearings:
		if the easting of the place is x and the northing of the place is y, decide on the place;
	decide on nothing.

To decide whether (x - a number) by (y - a number) is within the maze:
	if x < 1 or x > 5 or y < 1 or y > 5, decide no;
	decide yes.

[Every square has one way home: south, or sideways towards the middle. That depends only on its coordinates and the planting, so its neighbours can agree with it before it exists, and every maze can be solved.]
To decide which direction is the way home from (x - a number) by (y - a number):
	if x is 3, decide on south;
	let the mixture be (planting * 31) + (x * x * 17) + (y * y * y * 7) + (x * y * planting);
	if y > 1 and the remainder after dividing the mixture by 13 < 6, decide on south;
	if x < 3, decide on east;
	decide on west.

To decide whether there is a gap (way - a direction) of (place - a room):
	if the room way from the place is a room, decide yes;
	let x be the easting of the place plus the eastward step of the way;
	let y be the northing of the place plus the northward step of the way;
	unless x by y is within the maze, decide no;
	if the way home from x by y is the opposite of the way, decide yes;
	if the way home from the easting of the place by the northing of the place is the way, decide yes;
	decide no.

To open a path (way - a direction):
	let x be the easting of the location plus the eastward step of the way;
	let y be the northing of the location plus the northward step of the way;
	if the room at x by y is nothing, grow a clearing at x by y;
	let the neighbour be the room at x by y;
	change the way exit of the location to the neighbour;
	change the opposite of the way exit of the neighbour to the location.

To grow a clearing at (x - a number) by (y - a number):
	repeat with the place running through clearings:
		if the place is not grown:
			now the place is grown;
			now the easting of the place is x;
			now the northing of the place is y;
			if x is 1 and y is 4, now the strawberry is in the place;
			if x is 5 and y is 5, now Gladstone is in the place;
			stop.

Before going a square direction (called the way):
	if there is a gap way of the location, open a path way.

Instead of going a direction which is not passable when the location is a clearing:
	say "The hedge is solid that way. [The paths]."

Section 3 - What it looks like

Table of Hedges
hedge	manner
"Box"	"Low box hedges shoulder up out of the gravel"
"Privet"	"The privet is still putting out its last few leaves"
"Beech"	"Copper beech rustles, though there is no wind"
"Holly"	"The holly has gone to some trouble over its prickles"
"Yew"	"The yew here is pretending to be three hundred years old"

Table of Ornaments
ornament	remark
"Urn"	"a stone urn full of rainwater"
"Bench"	"a bench in memory of someone who liked it here"
"Walk"	"a strip of very straight gravel"
"Nymph"	"a lead nymph, who looks lost"
"Pool"	"a pool the size of a tea tray"

The printed name of a clearing is usually "[hedge in row (northing of the item described) of the Table of Hedges] [ornament in row (easting of the item described) of the Table of Ornaments]".

The description of a clearing is usually "[manner in row (northing of the location) of the Table of Hedges]. There is [remark in row (easting of the location) of the Table of Ornaments]. [The paths]."

Definition: a direction (called the way) is passable if the way is square and there is a gap way of the location.

To say The paths:
	let the ways be the list of passable directions;
	say "[if the number of entries in the ways is 1]The only path leads[otherwise]Paths lead[end if] [ways]".

Section 4 - Shears and twine

Understand "cut [direction]" as hacking. Hacking is an action applying to one visible thing.

Check hacking:
	if the player does not carry the shears, say "You would need the shears." instead;
	if the location is not a clearing or the noun is not square, say "There is no hedge that way." instead;
	if the noun is passable, say "There is a path that way already." instead;
	let x be the easting of the location plus the eastward step of the noun;
	let y be the northing of the location plus the northward step of the noun;
	unless x by y is within the maze, say "She never described anything beyond that hedge, and you would rather not see it." instead;
	if the edge of the shears is 0, say "The shears are too blunt." instead.

Carry out hacking:
	decrease the edge of the shears by 1;
	open a path noun.

Report hacking: say "You cut a ragged hole to the [noun]."

Following is an action applying to one carried thing. Understand "follow [something preferably held]" as following.

Check following:
	if the noun is not the twine, say "That leads nowhere." instead;
	if the location is the Lawn, say "You are at the end of it." instead.

Carry out following:
	let the way be the best route from the location to the Lawn;
	try going the way.

Section 5 - Gladstone

The strawberry is an edible thing. "One wild strawberry grows at the foot of the hedge."

Gladstone is an animal. "Gladstone the tortoise [if Gladstone is tempted]is at your heels[otherwise]is here, shut up like a bank[end if]." Understand "tortoise" as Gladstone. Gladstone can be tempted. The description of Gladstone is "Ninety years old and eleven stone, with a bell on his shell. He will do anything for fruit."

Instead of taking Gladstone: say "He weighs more than you do. He will have to be persuaded."

Instead of giving the strawberry to Gladstone: say "Then he would have no reason to move. You hold it just out of reach."

Instead of eating the strawberry: say "It is the only one in the maze, and someone else wants it more."

Instead of listening to a room: say "A small bell tinkles, in the far northeast corner of the maze."

Instead of smelling a room: say "A hint of strawberries drifts from the western edge, well to the north."

Every turn when the player carries the strawberry:
	if Gladstone is in the location and Gladstone is not tempted:
		now Gladstone is tempted;
		say "A head comes out of the shell, and fixes on the strawberry.";
	otherwise if Gladstone is tempted and Gladstone is not in the location:
		let the way be the best route from the location of Gladstone to the location;
		try Gladstone going the way.

Report Gladstone going: say "Gladstone [one of]plods[or]rumbles[or]jingles[cycling] after you." instead.

Every turn when Gladstone is in the Lawn:
	say "Gladstone takes the strawberry, and then the rest of the tea. Behind you, [number of grown clearings in words] clearings let go of their leaves and turn back into conversation.";
	end the story finally saying "You have found the tortoise".

The time of day is 6:00 PM.

At 6:04 PM: say "It might help to LISTEN, and to SMELL."

At 6:40 PM: say "The shadows of the hedges are getting long."

At 7:00 PM: say "The sun is nearly down. The farther hedges look a little vague."

At 7:15 PM:
	say "The light goes, and the maze forgets itself[if the location is a clearing], and you[end if].";
	end the story saying "There is always next year".

Test me with "take all / n / w / w / n / n / n / take strawberry / e / cut east / e / e / e / n / e / follow twine / follow twine / follow twine / s / s / s / s".
