"The Meddler"

[An author with a rule for everything, so that stray commands show when each rulebook runs.]

Use scoring and the serial comma. The maximum score is 9.

The Shop is a room. "Clocks tick[if visited] on[end if]." The Store is a dark room. The Lane is south of the Shop.
The curtain is an open scenery door. It is north of the Shop and south of the Store.
The Roof is above the Lane. The Outdoors is a region. The Lane and the Roof are in the Outdoors. The rain is a backdrop in the Outdoors.
The bench is an enterable supporter in the Shop. The brass clock and the wooden clock are devices on the bench.
The clock case is a closed openable lockable container in the Shop. The clock key unlocks the case. A spring is in the case.
The player carries the clock key and a bun. The bun is edible. The player wears an apron.
The candle is a lit thing in the Lane. "A candle gutters in a niche." The crate is an enterable container in the Lane.
The clockmaker is a man in the Shop. He carries a loupe and a purse. The errand girl is a woman in the Lane.
A cog is a kind of thing. Three cogs are in the Store. The chimney is a supporter in the Roof. The weathervane is fixed in place on the chimney.

Winding is an action applying to one carried thing. Understand "wind [something]" or "wind up [things]" as winding.
Check winding something which is not a device: say "[The noun] has no spring." instead.
Carry out winding: silently try switching on the noun; increment the score.
Report winding: say "Wound."
Mending it with is an action applying to two things. Understand "mend [something] with [something preferably held]" as mending it with.
Report mending it with: say "[The second noun] is no use on [the noun]"..
Chatting with is an action applying to one visible thing. Understand "talk to [someone]" or "call [any person]" as chatting with.
Instead of chatting with someone, try asking the noun about "time".
Humming is an action applying to nothing. Understand "hum" as humming.
Counting is an action out of world. Understand "count" as counting. Report counting: say "[turn count] at [time of day]."
Understand "use [something]" as a mistake ("Use [the noun] how?").
Understand "smash" as attacking. Rule for supplying a missing noun while attacking: say "(the bench)"; now the noun is the bench.

When play begins: now the command prompt is "[turn count]>".
After reading a command when the player is in the Lane: say "A drip."
Before taking something: say "You stoop."
Before going to the Outdoors: say "Brr."
Before doing something to the rain: say "It is only rain." instead.
Instead of examining the spring for the second time: say "Still coiled.[paragraph break]".
Instead of asking the clockmaker about "time": say "'Late,' he says."
Instead of giving something to the girl: now the girl carries the noun; say "She pockets [the noun]."
Instead of going nowhere from the Roof: say "A long drop."; move the player to the Lane.
After dropping something in the Roof: move the noun to the Lane; say "[The noun] rolls off."
After opening the case: say "Click."; continue the action.
After entering the crate: try looking.
After looking in the Lane: say "Gutters sing."
Report eating: say "Crumbs.[run paragraph on] ".
Every turn when the brass clock is switched on and the player can see the brass clock: say "Tick."
Every turn when the remainder after dividing the turn count by 7 is 0:
	let the way be the best route from the location of the girl to the location;
	if the way is a direction, try the girl going the way.

Persuasion rule for asking the girl to try doing something: persuasion succeeds.
Persuasion rule for asking the clockmaker to try going: say "He stays put."; persuasion fails.
Unsuccessful attempt by the girl taking something: say "'Can't,' she says."

Does the player mean doing something with the wooden clock: it is likely.
Does the player mean unlocking the case with the clock key: it is very likely.
Rule for deciding whether all includes the candle: it does not.
Rule for deciding the concealed possessions of the clockmaker: if the particular possession is the purse, yes; otherwise no.
After deciding the scope of the player when the player is in the Lane: place the weathervane in scope.
Rule for printing a parser error when the latest parser error is the can't see any such thing error: say "Not here."
Before printing a parser error when the player is in the Roof: say "The wind takes your words."
Before implicitly taking something: say "First things first."
After printing the name of a switched on device: say " (going)".
Rule for clarifying the parser's choice of the bun: say "(your lunch)".
Before asking which do you mean: say "Hm."
Rule for writing a paragraph about the girl: say "[The girl] waits."
Rule for printing the description of a dark room: say "Black."
Before listing contents: group devices together as "clocks".

Closing Time is a recurring scene. Closing Time begins when the player is in the Roof. Closing Time ends when the player is in the Shop.
When Closing Time begins: say "A bell."; the echo fades in two turns from now.
At the time when the echo fades: say "The bell dies away."
