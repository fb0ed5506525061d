"Lost Property" by The i7lite Authors

[A story of questions and answers, in one office. It shows conversation from tables, a relation, scenes and scoring.]

The story headline is "An afternoon of small deductions".
Use scoring and the serial comma. The maximum score is 4.

When play begins:
	say "It is your first day behind the counter, and there is only one rule: people will say anything. ASK them ABOUT their LOSS, its COLOUR, and its CONTENTS or MARKS. Then GIVE them what is theirs, or REFUSE them. You are allowed one mistake."

Section 1 - The office

The Counter is a room. "A mahogany counter, a brass grille, and the noise of the station. The store is north."

The Store is north of the Counter. "Everything that the railway has found this week. The counter is south."

The rack is a scenery supporter in the Store.

A belonging is a kind of thing.

The black umbrella, the silk umbrella, the brown case, the tartan case, and the violin are belongings on the rack.

The description of the black umbrella is "Black cotton. The handle is covered with small tooth marks."
The description of the silk umbrella is "Black silk. The silver collar is engraved 'To H., who never listens'."
The description of the brown case is "Brown leather. It holds eleven left shoes."
The description of the tartan case is "Brown, under a tartan cover. It holds a pair of shoes and a railway guide."
The description of the violin is "Old, golden, and worth more than the station. It has three strings, and a child's name scratched on the back: NELL."

Understand "suitcase" as the brown case. Understand "suitcase" as the tartan case. Understand "fiddle" as the violin.

Section 2 - The queue

A claimant is a kind of person. A claimant has a table name called the testimony. A claimant has a text called the thanks.

Title relates one claimant to one belonging. The verb to own means the title relation.

The widow is a claimant. The widow is female. "A widow waits at the grille, with a pug under her arm." Understand "woman" or "lady" or "pug" as the widow. The description of the widow is "The pug is chewing her glove." The testimony of the widow is the Table of the Widow. The widow owns the black umbrella. The thanks of the widow is "The pug seizes the handle, and its teeth fit exactly."

Table of the Widow
topic	reply
"loss/umbrella" or "her loss"	"'An umbrella. On the Tuesday train.'"
"colour/color"	"'Black, naturally.'"
"contents/marks/mark"	"'I should like to say that it was the silk one. But Albert has been at the handle.'"
"albert/pug/dog"	"'He is teething. He has been teething for nine years.'"

The salesman is a claimant. "A salesman leans on the counter, out of breath." Understand "man" as the salesman. The description of the salesman is "Shabby, except for his beautiful shoes." The testimony of the salesman is the Table of the Salesman. The salesman owns the brown case. The thanks of the salesman is "'Nobody steals a left shoe,' he says, counting them. 'That is the beauty of it.'"

Table of the Salesman
topic	reply
"loss/case/suitcase" or "his loss"	"'A case. My whole living is in it.'"
"colour/color"	"'Brown, I think. One stops looking.'"
"contents/marks/mark/shoes"	"'Shoes. Samples, you understand. You could not walk a step in them.'"

The maestro is a claimant. "A maestro in a fur collar is drumming his fingers on the counter." Understand "man" as the maestro. The description of the maestro is "His nails are long and glossy, on both hands." The testimony of the maestro is the Table of the Maestro.

Table of the Maestro
topic	reply
"loss/violin/fiddle" or "his loss"	"'My violin! I read in the newspaper that you had found it.'"
"colour/color"	"'Golden. As it said in the newspaper.'"
"contents/marks/mark/strings/nell"	"'Marks? It is flawless. I played it only last night, on all four strings.'"

The girl is a claimant. The girl is female. "The top of a girl's hat shows above the counter." Understand "child" or "nell" as the girl. The description of the girl is "About nine, with a red patch under her jaw." The testimony of the girl is the Table of the Girl. The girl owns the violin. The thanks of the girl is "She tucks it under her chin, and for a minute, on three strings, she stops the whole station."

Table of the Girl
topic	reply
"loss/violin/fiddle" or "her loss"	"'I left something on the train. I am not supposed to say what, in case of thieves.'"
"colour/color"	"'Like toast.'"
"contents/marks/mark/name"	"'I only did it so that it would not get lost,' she whispers. 'With a pin.'"

The queue is a list of claimants that varies. The queue is {the widow, the salesman, the maestro, the girl}.

Instead of asking a claimant about something:
	repeat through the testimony of the noun:
		if the topic understood matches the topic entry:
			say "[reply entry][paragraph break]" instead;
	say "That gets a blank look. The form has spaces for LOSS, COLOUR, and CONTENTS or MARKS."

Section 3 - Deciding

The mistakes are a number that varies.

To call the next claimant:
	now entry 1 of the queue is nowhere;
	remove entry 1 from the queue;
	if the queue is not empty:
		now entry 1 of the queue is in the Counter;
		say "[line break][initial appearance of entry 1 of the queue][line break]".

To note a mistake:
	increment the mistakes;
	say "The chief clerk looks up, and [if the mistakes is 1]writes something down[otherwise]reaches for your cap[end if]."

Instead of giving a belonging to a claimant:
	if the second noun owns the noun:
		say "[thanks of the second noun][line break]";
		now the noun is nowhere;
		increment the score;
		call the next claimant;
	otherwise:
		say "A cough from the corner stops your hand.";
		note a mistake.

Refusing is an action applying to one thing. Understand "refuse [someone]" as refusing.

Check refusing:
	if the noun is not a claimant, say "You have made no claim." instead;
	if the noun owns a belonging:
		say "'But it must be there!'";
		note a mistake instead.

Carry out refusing:
	say "You mention the railway police, and [the noun] remembers another engagement.";
	increment the score;
	call the next claimant.

Opening Hours is a scene. Opening Hours begins when play begins. Opening Hours ends well when the queue is empty. Opening Hours ends badly when the mistakes is 2.

When Opening Hours begins: now entry 1 of the queue is in the Counter.

When Opening Hours ends well:
	say "The chief clerk pulls down the shutter. 'Tomorrow,' he says, 'you may do the hats.'";
	end the story finally saying "You have been found satisfactory".

When Opening Hours ends badly: end the story saying "You have lost your position".

Test me with "ask widow about loss / ask widow about marks / n / take all / x black / x brown case / x violin / s / give black umbrella to widow / ask salesman about contents / give brown case to salesman / ask maestro about marks / refuse maestro / ask girl about marks / give violin to girl".
