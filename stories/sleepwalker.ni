"The Sleepwalker" by The i7lite Authors

[Two characters find their own routes through a house, opening doors as they go. The player never gives an order: the game is played by locking and unlocking.]

The story headline is "A comedy of doors".
Use the serial comma.

When play begins:
	say "Your passport is in Uncle Osric's safe, your boat sails at dawn, and Uncle Osric has forgotten the combination. Awake, that is. Asleep, he forgets nothing, and he cannot pass a lock without trying it.[paragraph break]Every night he walks from his bed to the cheese, by the shortest way. It is a pity that the shortest way is not through the study."

Section 1 - The house

The Hall is a room. "Antlers, mostly. An oak door leads north to the gallery, a baize door south to the kitchen, and a narrow door west to the back passage."

The Gallery is a room. "Ancestors, all with the family eyelids. Uncle's bedroom is west, the library east, and the hall south."

The Bedroom is west of the Gallery. "A bed like a hearse. The gallery is east, and a service door leads south."

The Library is east of the Gallery. "Sermons, bought by the yard. The gallery is west and the study south."

The Back Passage is a room. "Linoleum and draughts. It runs from the bedroom, north, to the pantry, south. The hall is east."

The Pantry is south of the Back Passage. "Slate shelves. The back passage is north and the kitchen east."

The Kitchen is east of the Pantry. "The one warm room. The pantry is west, the dining room east, and the hall north."

The Dining Room is east of the Kitchen. "Twenty chairs, nineteen under dust sheets. The kitchen is west, and a sliding door leads north."

The Study is a room. "Uncle has not studied anything here since 1911. The library is north and the dining room south."

The Offices is a region. The Back Passage, the Pantry, and the Kitchen are in the Offices.

A door is usually lockable. A door is usually scenery.

The oak door is a door. It is north of the Hall and south of the Gallery.
The baize door is a door. It is south of the Hall and north of the Kitchen.
The narrow door is a door. It is west of the Hall and east of the Back Passage.
The service door is a door. It is south of the Bedroom and north of the Back Passage.
The glass door is a locked door. It is south of the Library and north of the Study.
The sliding door is a door. It is south of the Study and north of the Dining Room.

The description of a door is usually "It is [if the item described is locked]locked[otherwise if the item described is open]open[otherwise]shut, but not locked[end if]."

Section 2 - Keys and bells

The house key is in the Kitchen. "The house key hangs on its nail." The description of the house key is "It fits every door. LOCK OAK DOOR will do, and so will LOCK NORTH."

When play begins:
	repeat with the portal running through doors:
		now the matching key of the portal is the house key.

Securing is an action applying to one visible thing. Understand "lock [something]" as securing.
Releasing is an action applying to one visible thing. Understand "unlock [something]" as releasing.

To decide which object is the door meant:
	if the noun is a direction, decide on the door noun from the location;
	decide on the noun.

Before securing or releasing:
	if the door meant is not a door, say "Only the doors answer to the house key." instead;
	if the player does not carry the house key, say "The house key is kept in the kitchen." instead.

Carry out securing:
	let the portal be the door meant;
	if the portal is open, silently try closing the portal;
	try locking the portal with the house key.

Carry out releasing: try unlocking the door meant with the house key.

A bell rope is a kind of thing. A bell rope is always fixed in place. The description of a bell rope is "Pull it, and Mrs Pell will come, if she can." One bell rope is in the Hall. One bell rope is in the Library. Understand "ring [something]" as pulling.

Instead of pulling a bell rope:
	now the goal of Mrs Pell is the location;
	now the patience of Mrs Pell is 5;
	say "A bell jangles in the kitchen."

Section 3 - Getting about

A person has a room called the goal. A person has a number called the patience.

[A route 'using doors' goes through closed doors, which the walker opens, but not through locked ones.]
To advance (walker - a person):
	let the way be the best route from the location of the walker to the goal of the walker, using doors;
	if the way is a direction:
		try the walker going the way;
	otherwise if the walker is in the location:
		say "[The walker] can find no way to the [goal of the walker], and stands quite still."

Report someone opening a door:
	if the person asked is in the location, say "[The person asked] opens [the noun].";
	otherwise say "[The noun] swings open.";
	stop the action.

Section 4 - Mrs Pell

Mrs Pell is a woman in the Kitchen. "Mrs Pell, the housekeeper, is here, disapproving." Understand "housekeeper" as Mrs Pell. The goal of Mrs Pell is the Kitchen. The description of Mrs Pell is "She answers bells, guards the key, and holds that sleepwalkers should be sent straight back to bed."

Instead of taking the house key when Mrs Pell is in the location:
	say "'That stays on its nail,' says Mrs Pell."

Instead of asking Mrs Pell about something:
	say "'If you want something, there is a bell,' says Mrs Pell."

Every turn:
	if Mrs Pell is not in the goal of Mrs Pell:
		advance Mrs Pell;
	otherwise if the goal of Mrs Pell is not the Kitchen:
		decrease the patience of Mrs Pell by 1;
		if the patience of Mrs Pell is 0:
			now the goal of Mrs Pell is the Kitchen;
			if Mrs Pell is in the location, say "'If that will be all,' says Mrs Pell."

Section 5 - Uncle Osric

Uncle Osric is a man in the Bedroom. "Uncle Osric is here, fast asleep[if Osric carries the passport], with your passport in his fist[end if]." The goal of Osric is the Bedroom. The patience of Osric is 3. The description of Osric is "Nightshirt, nightcap, arms out in front. He is a traditionalist."

Instead of waking Osric: say "Awake, he is no use to you at all."

The safe is a locked container in the Study. It is fixed in place. The description of the safe is "Four dials, and no keyhole." The passport is in the safe.

The Stilton is fixed in place in the Pantry. "A whole Stilton waits on the slate." Understand "cheese" as the Stilton. Instead of taking the Stilton, say "It is the size of a hatbox, and he would need both hands for it himself."

Instead of taking the passport when Osric carries the passport:
	say "His grip is like iron. He will not let go until he needs his hands for something else."

Every turn:
	if Osric is not in the goal of Osric:
		advance Osric;
		follow the arrival rules;
	otherwise if Osric is in the Bedroom:
		decrease the patience of Osric by 1;
		if the patience of Osric is 0:
			now the goal of Osric is the Pantry;
			now the patience of Osric is 6;
			say "Bedsprings creak. Uncle Osric is up.";
	if Mrs Pell is in the location of Osric and the goal of Osric is the Pantry:
		now the goal of Osric is the Bedroom;
		say "'Bed, Sir Osric!' [if Osric is in the location]says Mrs Pell, and he turns round[otherwise]cries Mrs Pell, in the [location of Osric][end if]."

The arrival rules are a rulebook.

An arrival rule when Osric is in the Study and the passport is in the safe:
	now the safe is unlocked;
	now the safe is open;
	now Osric carries the passport;
	say "[if Osric is in the location]Without breaking step, Uncle Osric spins four dials and pulls out your passport[otherwise]From the study come four clicks and a clank[end if]."

An arrival rule when Osric is in the Pantry and the goal of Osric is the Pantry:
	now the goal of Osric is the Bedroom;
	if Osric carries the passport, now the passport is in the Pantry;
	say "[if Osric is in the location]Uncle Osric takes the Stilton in both hands[otherwise]There is a sound of distant cheese[end if][if the passport is in the Pantry]. Something flutters to the floor[end if]."

After taking the passport:
	say "It smells a little of Stilton, and will do so at every frontier in Europe.";
	end the story finally saying "You catch the boat".

The time of day is 2:00 AM.

At 3:30 AM: say "The sky is turning grey."

At 4:00 AM:
	say "Down in the harbour, a siren sounds twice.";
	end the story saying "The boat has sailed".

Test me with "pull rope / s / take key / n / lock south / pull rope / lock west / n / lock south / w / lock south / e / e / unlock south / s / z / z / s / w / w / take passport".
