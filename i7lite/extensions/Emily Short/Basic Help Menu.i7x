Version 1 of Basic Help Menu by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"A HELP command, with a menu of advice for new players."

Use authorial modesty.

Include Menus by Emily Short.

Section 1 - The command

Asking for help is an action out of world.

Understand "help", "hint", "hints", "about" and "info" as asking for help.

Carry out asking for help (this is the help request rule):
	now the current menu is the Table of Basic Help Options;
	carry out the displaying activity;
	clear the screen;
	try looking.

Section 2 - The pages

Table of Basic Help Options
title	subtable	description	toggle
"Introduction to [story title]"	--	"This is a simple demonstration [story genre] game."	--
"Instructions for Play"	Table of Instruction Options	--	--

Table of Instruction Options
title	subtable	description	toggle
"About Interactive Fiction"	--	"This is a story in which you play the main character. It tells you where you are and what is happening, and you type what to do next. Then it tells you what came of that."	--
"What to do with [command prompt]"	--	"That sign means that the story is waiting for you. Type a short order, such as OPEN THE DOOR or GIVE THE COIN TO THE FERRYMAN, and press Enter. Capitals do not matter, and you can leave out THE."	--
"Getting Started"	--	"Read the opening for who you are and what you want. Then try LOOK to see the place again, INVENTORY (or I) to see what you have, and EXAMINE (or X) on whatever catches your eye, yourself included."	--
"Rooms and Travel"	--	"Each place is called a room, even if it is out of doors. Move by compass: NORTH, SOUTHEAST and so on, or N and SE for short. UP, DOWN, IN and OUT often work too. A room's description usually names its exits."	--
"Objects"	--	"You can TAKE and DROP most small things, and PUT them IN or ON others. Depending on what a thing is, you might OPEN, CLOSE, LOCK, UNLOCK, PUSH, PULL, TURN, WEAR, EAT or SWITCH ON it. IT stands for the last thing that you named."	--
"Controlling the Game"	--	"SAVE keeps your place in a file, and RESTORE goes back to it. UNDO takes back one turn, and AGAIN (or G) repeats one. RESTART begins afresh, and QUIT stops. SCRIPT keeps a transcript."	--
"How the World is Assembled"	Table of IF Elements	--	--
"If You Get Stuck"	Table of Stuckness Advice	--	--

Table of IF Elements
title	subtable	description	toggle
"Space"	--	"Within a room there is seldom any near or far. If you can see a thing you can usually reach it, so there is no need to walk over to it first."	--
"Containment"	--	"Things can be in containers, on supporters, or in someone's hands. A closed container keeps its contents out of reach, and usually out of sight. You can ENTER some things, and EXIT again."	--
"Types of Action"	--	"Most commands look at something, move something, or change something. Ask for one plain step at a time: the story understands CLIMB THE TREE, but not FIND A WAY OVER THE WALL."	--
"Other Characters"	--	"Try ASK SOMEONE ABOUT SOMETHING, TELL SOMEONE ABOUT SOMETHING, SHOW and GIVE. To give an order, put the name first: SAILOR, RAISE THE ANCHOR. Some stories use TALK TO instead."	--

Table of Stuckness Advice
title	subtable	description	toggle
"Explore"	--	"Try every exit, and draw a map as you go. Open things, SEARCH them and LOOK UNDER them. What you need here may be somewhere that you have not been yet."	--
"Read carefully"	--	"The clues are in the text. Examine what a description mentions, and read a refusal closely, since it often says what is missing."	--
"Be creative"	--	"Go through what you carry, and think what else each thing could be used for. Try to LISTEN, SMELL and TOUCH. If you have SAVED, even a reckless idea costs nothing."	--
"Cooperate"	--	"The author wants you to reach the end. If the story never understands an idea, however you word it, the answer probably lies elsewhere. It also helps to play with a friend."	--

Section 3 - Settings

Table of Setting Options
title	subtable	description	toggle
"[if the current verbosity mode is verbose]Verbose[otherwise if the current verbosity mode is brief]Brief[otherwise]Superbrief[end if] room descriptions"	--	--	switch description types rule
"Score notification [if notify mode is on]on[otherwise]off[end if]"	--	--	switch notification status rule

Verbosity is a kind of value. The verbosities are brief, verbose and superbrief.

To decide which verbosity is the current verbosity mode:
	if set to sometimes abbreviated room descriptions, decide on brief;
	if set to unabbreviated room descriptions, decide on verbose;
	decide on superbrief.

To decide which number is the current lookmode number:
	if the current verbosity mode is brief, decide on 1;
	if the current verbosity mode is verbose, decide on 2;
	decide on 3.

This is the switch description types rule:
	if the current verbosity mode is:
		-- verbose: try preferring sometimes abbreviated room descriptions;
		-- brief: try preferring abbreviated room descriptions;
		-- superbrief: try preferring unabbreviated room descriptions.

This is the switch notification status rule:
	if notify mode is on, try switching score notification off;
	otherwise try switching score notification on.

Basic Help Menu ends here.
