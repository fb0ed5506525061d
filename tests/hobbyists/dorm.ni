[Intro to Digital Media, project 2. do not delete!!]
"Finals Week" by "J. Okafor-Lind"
The story headline is "A dorm room escape". The story genre is "Comedy". The release number is 2.
Release along with an interpreter and a website.
Use American dialect, the serial comma and full-length room descriptions.
Use scoring. The maximum score is 20.

When play begins: say "Your alarm didn't go off. Your exam is at ten.

You should probably find your ID, some pants, and coffee…";
	now the right hand status line is "[time of day]";
	
Dorm Room is a room. "It’s a mess. Your roommate's side is worse. The hallway is east and the bathroom is to the north.[if unvisited] Something smells like old pizza.[end if]"

The bed is a enterable supporter in Dorm Room. It is fixed in place. The description of the bed is "Twin XL."
The player is on the bed. The description of the player is "[if the player is wearing the pants]Presentable[otherwise]Pantsless[end if]."
A desk is here. On the desk is a laptop, a stack of flash cards and a mug. The desk is scenery.
The top drawer is part of the desk. It is a closed openable container. Inside the top drawer is a student ID.
Understand "card" or "id card" or "identification" as the student ID.
The laptop is a device. The laptop is switched off. the description is "[if switched on]37 tabs are open[otherwise]The screen is black[end if]."
The mug is a container. The carrying capacity of the mug is 1.
The pizza box is a closed, openable container in the Dorm Room. "A pizza box lies on the floor." A slice of pizza is in the pizza box. The slice of pizza is edible.

Tyler is a man in the Dorm Room. "Your roommate Tyler is [if Tyler is asleep]snoring[else]glaring at you[end if]." Understand "roommate" and "him" as Tyler.
A person can be asleep or awake. A person is usually awake. Tyler is asleep. Tyler carries a brass key.

Instead of waking Tyler when Tyler is asleep:
    now Tyler is awake;
    say "'Dude,' he says. 'Why.'";

Instead of waking Tyler, say "He's up."

Before asking Tyler about something when Tyler is asleep, say "Zzz." instead.
Instead of asking Tyler about "key/bathroom": say "'Trade you for food.'"
After asking Tyler about something: say "'I don't know anything about [the topic understood], man.'"

Instead of giving the slice to Tyler:
	if Tyler is asleep, say "You balance it on his face, then think better of it.";
	otherwise:
		say "He swallows it whole and tosses you the key.";
		remove the slice from play;
		move the brass key to the player;
		increase the score by 5;

The bathroom door is a door. It is north of Dorm Room and south of the Shared Bathroom. The bathroom door is lockable and locked. The brass key unlocks it.
The Shared Bathroom is dark. The description of Shared Bathroom is "Tiles, mostly."
Some pants are in the Shared Bathroom. They are wearable. Understand "jeans/trousers" as pants.
The player carries a phone. The phone is a device.
Carry out switching on the phone: now the phone is lit.
Carry out switching off the phone: now the phone is not lit.
After wearing the pants for the first time:
say "One leg at a time.";
increase score by 5.

Hallway is east of Dorm Room. "Flyers everywhere. Stairs go down."
Instead of going to the Hallway when the player is not wearing the pants, say "Not without pants."
The flyers are scenery in the Hallway. "[one of]A cappella auditions[or]Lost: one ferret[or]Free couch, haunted[cycling]."
The coffee machine is a fixed in place thing in the Hallway.
The coffee is a thing. The indefinite article is "some".
Brewing is an action applying to nothing. Understand "brew" or "make coffee" or "brew coffee" as brewing.
Check brewing:
	if the location is not the hallway, say "With what?" instead;
	if the player does not have the mug, say "You need a mug." instead.
Carry out brewing: now the coffee is in the mug.
Report brewing: say "The machine gurgles."
Energy is a number that varies. Energy is 0.
Instead of drinking the coffee:
	say "You can see through time.";
	now energy is energy + 10; now the coffee is nowhere;
	increase the score by 10

Exam Hall is below the Hallway.
After going to Exam Hall:
	if the player encloses the ID and energy > 5:
		end the story finally saying "You got a B-";
	else if the player encloses the ID:
		end the story saying "You fell asleep on question 2";
	else:
		say "The proctor wants to see your ID.";
		continue the action.

Every turn when the turn count is 4: say "[italic type]Tick tock.[roman type]".
At 9:12 AM: say "Your phone buzzes: [bold type]mom[roman type]."
Understand "help" as a mistake ("Try EXAMINE, TAKE and OPEN.").
