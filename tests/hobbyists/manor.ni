"The Secret of Crowmarsh Manor" by Gwen P

Volume 1 - Setup

A clue is a kind of thing. A clue can be found or unfound. A clue is usually unfound.
A suspect is a kind of person.
Mood is a kind of value. The moods are calm, nervous and furious. A person has a mood.
A room has a text called the smell. The smell of a room is usually "dust".
Definition: a person is other if it is not the player.

To say evidence:
	let N be the number of found clues;
	if N is 0:
		say "no clues";
	otherwise:
		say "[N in words] clue[s]: [a list of found clues]".

After examining an unfound clue: now the noun is found; say "(You make a note.)"

Instead of smelling a room: say "It smells of [smell of the location]."
Instead of smelling when the noun is nothing: say "It smells of [smell of the location]."

Rule for printing the name of a found clue while taking inventory: say "[printed name] (noted)".
Rule for printing a parser error when the latest parser error is the not a verb I recognise error: say "A detective would not do that."
Rule for deciding whether all includes scenery: it does not.
The can't take other people rule is not listed in the check taking rulebook.
Check taking a person: say "[The noun] would object." instead.
The block attacking rule response (A) is "You are a professional."

Volume 2 - The house

Chapter 1 - Downstairs

The Front Porch is a room. "Rain hammers the roof. The manor's front door is north."
The oak door is north of the Front Porch and south of the Great Hall. It is a door. It is scenery. Understand "front" as the oak door.
The welcome mat is in the front porch. The mat is fixed in place.
The rusty key is a thing. The oak door is locked. The matching key of the oak door is the rusty key.
Instead of looking under the mat for the first time:
	say "A key! How original.";
	now the player has the rusty key.

The rain is a backdrop. It is in the Porch and the Rose Garden. The description is "Wet."
The Rose Garden is east of the Porch. The smell of the garden is "roses". The Grounds is a region. The Porch and the Rose Garden are in the Grounds.
Every turn when the player is in the Grounds and the remainder after dividing the turn count by 3 is 0, say "Thunder rolls."
A muddy boot is a clue in the Rose Garden. The description of the boot is "Size eleven."

The description of the Great Hall is "A [portrait] glowers down at you. The study is west; the kitchen, east."
The portrait is in the Great Hall. Instead of taking, pushing or pulling the portrait, say "It's screwed to the wall."
Lord Ashby's Study is west of the Great Hall. The Kitchen is east of the Great Hall.
In the study is a writing table. On the table is a torn letter and three coins.
The torn letter is a clue. "A torn letter is lying on the table."  The description is "It reads: 'Dear Mrs. Pike, I know what you did.'"

Chapter 2 - People

Mrs Pike is a woman in the Kitchen. The printed name is "Mrs. Pike". Understand "cook" as Mrs Pike. She wears an apron.
The butler is a suspect in the Great Hall. The butler is nervous. The description of the butler is "He looks [mood of the butler]."

Talking to is an action applying to one visible thing. Understand "talk to [someone]" or "speak with [someone]" as talking to.
Check talking to: say "[The noun] has nothing to say."
Instead of talking to the butler: say "'Ask me about something, sir.'"

Instead of asking the butler about a topic listed in the Table of Gossip:
	say "[reply entry][paragraph break]".

Table of Gossip
topic	reply
"murder/body" or "the murder"	"'Shocking, sir.'"
"cook/pike" or "mrs pike"		"'She has big feet.'"

Instead of showing a clue to Mrs Pike:
	now Mrs Pike is furious;
	say "She goes white."

The Chase is a scene. The Chase begins when Mrs Pike is furious. The Chase ends when Mrs Pike is in the Rose Garden.
When the Chase begins: say "Mrs. Pike edges toward the door."
Every turn during the Chase:
	let the way be the best route from the location of Mrs Pike to the Rose Garden, using doors;
	if the way is a direction, try Mrs Pike going the way.
When the chase ends, say "You hear a crash from the rose bushes."

Accusing is an action applying to one thing.
Understand "accuse [something]" as accusing.
Carry out accusing:
	if the noun is Mrs Pike and all clues are found begin;
		end the story finally saying "Case closed";
	otherwise;
		say "You have [evidence]. Are you sure? ";
		if the player consents, end the story saying "You were wrong";
		otherwise say "Wise.";
	end if.

Rule for amusing a victorious player: say "Try smelling things."
Persuasion rule for asking the butler to try going: persuasion succeeds.
