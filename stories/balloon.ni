"Ballast" by The i7lite Authors

[A balloon can only go up or down, but the wind blows a different way at each height. This story shows units, totals, a kind of value defined by a table, and a vehicle moved round the map.]

The story headline is "A delivery by air".
Use the serial comma.

When play begins:
	say "The bridge is down, the wedding is at the fairground, and you are the only baker in the county with a balloon.[paragraph break]DROP things to rise, PULL the CORD to sink, and WAIT to drift. It would be wise to read the chart first."

Section 1 - The county

The Gasworks is a room. "Below you, the men who filled the balloon are waving their caps."
The Water Meadows is east of the Gasworks. "Cows look up, one after another."
The Weir is east of the Water Meadows. "White water, and the stumps of the bridge."

The Firing Range is north of the Gasworks.
The Cathedral is east of the Firing Range and north of the Water Meadows. "The weathercock slides by, just beneath the basket."
The Windmill is east of the Cathedral and north of the Weir. "The miller shakes his fist. You are stealing his wind."

The Fairground is north of the Firing Range. "A marquee, a brass band, and two hundred people holding empty plates."
The Downs is east of the Fairground and north of the Cathedral. "Your shadow runs over the turf, scattering sheep. You can hear a band to the west."
Beacon Hill is east of the Downs and north of the Windmill.

The basket is an enterable container in the Gasworks. It is fixed in place. Understand "balloon" as the basket. The player is in the basket.

The chart is in the basket. Understand "map" as the chart. The description of the chart is "[fixed letter spacing]Fairground - Downs - - - Beacon Hill (thunder)[line break]Range (guns) Cathedral - Windmill[line break]Gasworks - - Meadows - - Weir[variable letter spacing][paragraph break]A note adds: 'Low wind blows east, middle north, high west. Cross the cathedral high or not at all. Each twenty kilos is one height.'"

Instead of exiting or going: say "It is a long way down. WAIT, and the wind will take you."

Section 2 - Weight and height

A weight is a kind of value. 10kg specifies a weight. A thing has a weight. The weight of a thing is usually 0kg.

A sandbag is a kind of thing. The weight of a sandbag is usually 20kg. Understand "sand" or "bag" as a sandbag. Two sandbags are in the basket.

The hamper is in the basket. The weight of the hamper is 11kg. The description of the hamper is "Your lunch, and you had been looking forward to it."

The gramophone is in the basket. The weight of the gramophone is 7kg. The description of the gramophone is "It knows one waltz."

The wedding cake is in the basket. The weight of the cake is 20kg. The description of the cake is "Five tiers, and the whole point."

The player wears a pair of boots. The weight of the boots is 2kg. The description of the boots is "Stout ones, with nails."

After examining something when the weight of the noun > 0kg: say "(Weight: [weight of the noun].)[line break]".

A height is a kind of value. The heights are defined by the Table of Winds.

Table of Winds
height	wind	least lift
grounded	down	0kg
low	east	20kg
middling	north	40kg
high	west	60kg

The altitude is a height that varies. The altitude is low.

The gas is a weight that varies. The gas is 100kg.

Definition: a thing is aboard if the basket encloses it.

To decide which weight is the spare lift: decide on the gas minus the total weight of aboard things.

When play begins: now the right hand status line is "[altitude]".

Section 3 - Flying

The cord is part of the basket. Understand "valve" or "rope" as the cord. The description of the cord is "Each pull lets out twenty kilos of lift, for good."

After looking:
	say "You are flying [altitude], where the wind blows [wind of the altitude]. The valve cord hangs by your ear."

Instead of pulling the cord:
	decrease the gas by 20kg;
	say "Gas sighs out of the valve."

Understand "jettison [things]" as dropping.

Instead of dropping something aboard:
	if the noun is the player or the noun is the cord, say "The balloon cannot do without that." instead;
	now the noun is nowhere;
	say "Over the side [if the noun is the boots]go your boots[otherwise]goes [the noun][end if].";
	if the noun is the cake, end the story saying "It was the whole point".

Instead of eating the cake: say "They would notice."

Every turn (this is the buoyancy rule):
	let the former height be the altitude;
	repeat with the level running through heights:
		if the spare lift >= the least lift of the level, now the altitude is the level;
	if the altitude is grounded:
		land;
	otherwise if the altitude is not the former height:
		say "The balloon [if the altitude > the former height]climbs[otherwise]sinks[end if]. You are flying [altitude], and the wind here blows [wind of the altitude].";
	otherwise if the current action is dropping something and the noun is nowhere and the altitude is not high:
		let the shortfall be the least lift of the height after the altitude minus the spare lift;
		say "The basket stirs. Another [shortfall] would do it."

Instead of waiting:
	let the next place be the room (wind of the altitude) from the location;
	if the next place is nothing:
		say "The county slides away behind you, and then the coast.";
		end the story saying "They enjoy the cake in another country";
	otherwise if the next place is the Firing Range:
		say "The Royal Artillery has never had such a target.";
		end the story saying "You are mentioned in dispatches";
	otherwise if the next place is Beacon Hill:
		say "You drift into the thundercloud, under a great bag of coal gas.";
		end the story saying "It is seen from three counties";
	otherwise if the next place is the Cathedral and the altitude is not high:
		say "The spire is very much sharper than it looks from the ground.";
		end the story saying "You are rescued by a bishop";
	otherwise:
		say "You drift [wind of the altitude].";
		move the basket to the next place, without printing a room description;
		try looking.

To land:
	if the location is the Fairground:
		say "The basket settles beside the marquee, and you carry the cake in[if the boots are nowhere], in your socks[end if]. The band strikes up.";
		end the story finally saying "Delivered";
	otherwise:
		say "The basket bumps, drags, and stops, a long way from any wedding.";
		end the story saying "You have come down too soon".

Test me with "read chart / z / z / drop sandbag / z / drop sandbag / z / pull cord / z / drop hamper / drop gramophone / drop boots / z / pull cord / pull cord / pull cord".
