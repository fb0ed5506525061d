"The Estate" by i7lite

Use scoring.

The Hall is a room. "Dust [one of]hangs[or]drifts[or]settles[cycling] here."
The Garden is east of the Hall. "[first time]A gate creaks. [only]Roses nod."
The Cellar is below the Hall. The Tower is a room. The Folly is a room.
The oak door is a door. It is north of the Hall and south of the Study.
A room can be damp. The Cellar is damp.

A coin is a kind of thing. Three coins are in the Hall.
The cup and the key are in the Hall. The chest is an open openable container in the Hall.
The ring is in the chest. The ring is wearable. The shelf is a supporter in the Study.
Ann is a woman in the Hall. Bob is a man in the Garden. Cid is a man in the Cellar.
The mist is a backdrop. The sky is a backdrop in the Garden.

A thing has a number called weight. The weight of the key is 2.
The tally is initially 0. The quota is initially 7. The motto is a text that varies.
The haul is a list of things that varies. The plan is a stored action that varies.

Liking relates various people to various people. The verb to like means the liking relation.
Bob likes Cid.
Kinship relates people to each other in groups. The verb to be kin to means the kinship relation.
Marriage relates one person to another (called the spouse). The verb to be wed to means the marriage relation.
Pricing relates various numbers to various things. The verb to price means the pricing relation.

Table of Stock
item	count	note
"nails"	3	"iron"
"rope"	0	"hemp"
"tar"	0	"black"
with 2 blank rows

Table of Ranks
title	grade
"squire"	2
"page"	1
"knight"	3

At 9:12 AM: say "The clock strikes."
At the time when the kettle boils: say "The kettle sings."
Supper is a scene. Supper begins when the tally is 2. Supper ends badly when the tally is 4.
When Supper begins: say "Supper is served."
Every turn when a random chance of 1 in 3 succeeds: say "A draught, [a random number from 1 to 99]."

After taking something: add the noun to the haul; increment the score; now the plan is the current action; continue the action.
Instead of jumping: increment the tally; say "[one of]You find a coin[or]Nothign[stopping]."
Instead of waving hands for the second time: say "Ann waves back."
Instead of listening:
	increment the count corresponding to an item of "rope" in the Table of Stock;
	if the number of blank rows in the Table of Stock > 0:
		choose a blank row in the Table of Stock;
		now the item entry is "wax";
		now the count entry is the turn count;
	sort the Table of Ranks in grade order.
Instead of smelling:
	now Ann likes Cid;
	now Bob does not like Cid;
	now Ann is kin to Bob;
	now Ann is wed to Bob;
	now the turn count prices the cup;
	now the motto is "Semper fidelsi";
	now the can't go that way rule response (A) is "No way, [one of]friend[or]pal[cycling]."
Instead of sleeping:
	change the up exit of the Hall to the Tower;
	the kettle boils in three turns from now;
	now the description of the cup is "Chipped, in [the location].";
	move the mist backdrop to all visited rooms.
Instead of touching the key:
	let X be the location;
	move the mist backdrop to all damp rooms which are not X.
Instead of rubbing the key: now the location is damp; now the Garden is damp; increase the weight of the key by 1.
Instead of tasting the key:
	say "Sure? ";
	if the player consents, now the key is nowhere.

Instead of thinking:
	say "[tally] of [quota]; [motto]; [haul]; [plan]; [weight of the key]; [description of the cup]; [time of day].";
	repeat with P running through people:
		say "[P] likes [list of people liked by P], is kin to [list of people who are kin to P], has wed [spouse of P].";
	say "[list of numbers that relate to the cup by the pricing relation].";
	showme the contents of the Table of Stock;
	showme the contents of the Table of Ranks;
	if the chest has been closed, say "The chest has been closed.";
	if the player was in the Garden, say "Just in from the garden.";
	if we have taken the cup, say "The cup was taken.";
	if Supper ended badly, say "Supper was spoilt."
