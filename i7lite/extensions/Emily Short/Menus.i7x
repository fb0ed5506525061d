Version 3 of Menus by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Full-screen menus of pages and hints, each defined by a table."

Use authorial modesty.

Include Basic Screen Effects by Emily Short.

Section 1 - The state of the menu

Table of Sample Options
title (text)	subtable (table name)	description (text)	toggle (rule)
"Nothing yet"	--	"This story has not set the current menu."	--

The current menu is a table name that varies. The current menu is usually the Table of Sample Options.

The current menu title is a text that varies. The current menu title is usually "Instructions".

The current menu selection is a number that varies. The current menu selection is usually 1.

The menu depth is a number that varies.

The endnode flag is a number that varies.

Section 2 - Drawing

Table of Shallow Menu Status
left	central	right
""	"[current menu title]"	""

Table of Deep Menu Status
left	central	right
""	"[current menu title]"	""
""	""	""
" N = Next"	""	"Q = [if the menu depth > 1]Last[otherwise]Quit[end if] Menu"
" P = Previous"	""	"ENTER = Select"

Rule for constructing the status line while displaying (this is the constructing status line while displaying rule):
	if the endnode flag is 1, fill the status bar with the Table of Shallow Menu Status;
	otherwise fill the status bar with the Table of Deep Menu Status;
	rule succeeds.

To reprint (menu-shown - a table name):
	redraw status line;
	clear only the main screen;
	say fixed letter spacing;
	let the row-count be 0;
	repeat through the menu-shown:
		increment the row-count;
		say "[if the row-count is the current menu selection] > [otherwise]   [end if][title entry][line break]";
	say variable letter spacing.

[A page and a list of hints have the title of their row above them.]

To head the menu page with (page-title - a text):
	let the menu-title be the current menu title;
	now the current menu title is the page-title;
	now the endnode flag is 1;
	redraw status line;
	now the endnode flag is 0;
	now the current menu title is the menu-title.

Section 3 - Keys

Table of Menu Commands
number	effect
78	move down rule
110	move down rule
130	move down rule
-5	move down rule
80	move up rule
112	move up rule
129	move up rule
-4	move up rule
13	select rule
32	select rule
-6	select rule
81	quit rule
113	quit rule
27	quit rule
-8	quit rule

Displaying is an activity.

Rule for displaying (this is the basic menu contents rule):
	now the current menu selection is 1;
	show menu contents.

[With no keyboard every key is a space, which selects and never leaves. So once a space has come back to the row that it selected, Q is pressed for the player.]

To show menu contents:
	increment the menu depth;
	let the own-depth be the menu depth;
	let the own-table be the current menu;
	let the own-title be the current menu title;
	let the row-selected-blind be 0;
	while the menu depth is at least the own-depth:
		now the current menu is the own-table;
		select the menu row with the current title;
		now the current menu title is the own-title;
		reprint the current menu;
		let the key-pressed be 81;
		unless the row-selected-blind is the current menu selection, now the key-pressed is the chosen letter;
		now the row-selected-blind is 0;
		if the key-pressed is a number listed in the Table of Menu Commands:
			if the effect entry is the select rule and no keyboard is attached:
				now the row-selected-blind is the current menu selection;
			follow the effect entry.

To select the menu row with the current title:
	let the row-count be 0;
	repeat through the current menu:
		increment the row-count;
		if the title entry is the current menu title, now the current menu selection is the row-count.

This is the move down rule:
	if the current menu selection is less than the number of filled rows in the current menu:
		increment the current menu selection;
	reprint the current menu;
	make no decision.

This is the move up rule:
	if the current menu selection is greater than 1, decrement the current menu selection;
	reprint the current menu;
	make no decision.

This is the quit rule:
	decrement the menu depth;
	rule succeeds.

This is the select rule:
	choose row current menu selection in the current menu;
	if there is a toggle entry:
		follow the toggle entry;
		reprint the current menu;
	otherwise if there is a subtable entry:
		now the current menu title is the title entry;
		now the current menu selection is 1;
		now the current menu is the subtable entry;
		show menu contents;
	otherwise if there is a description entry:
		let the menu-title be the current menu title;
		now the current menu title is the title entry;
		now the endnode flag is 1;
		redraw status line;
		now the endnode flag is 0;
		clear only the main screen;
		say "[variable letter spacing][description entry][paragraph break]";
		pause the game;
		now the current menu title is the menu-title;
		reprint the current menu.

Section 4 - Hints

Table of Sample Hints
hint (text)	used (number)
"This story has no hints here."	--

To say known hints from (hint-table - a table name):
	choose row 1 in the hint-table;
	if there is no used entry, now the used entry is the turn count;
	clear only the main screen;
	print the used hints of the hint-table;
	say "Press SPACE to return to the menu or H to reveal another hint."

To say hints from (hint-table - a table name):
	let the hints-left be the number of filled rows in the hint-table;
	repeat through the hint-table:
		decrement the hints-left;
		if there is no used entry:
			now the used entry is the turn count;
			break;
	clear only the main screen;
	print the used hints of the hint-table;
	say "Press SPACE to return to the menu[if the hints-left > 0] or H to reveal another hint[end if]."

To print the used hints of (hint-table - a table name):
	let the row-count be 0;
	repeat through the hint-table:
		increment the row-count;
		if there is a used entry:
			say "[row-count]/[number of rows in the hint-table]: [hint entry][paragraph break]".

This is the hint toggle rule:
	choose row current menu selection in the current menu;
	let the hint-table be the subtable entry;
	head the menu page with the title entry;
	say known hints from the hint-table;
	let the key-pressed be 0;
	while the key-pressed is not listed in {13, 31, 32}:
		now the key-pressed is the chosen letter;
		if the key-pressed is 72 or the key-pressed is 104, say hints from the hint-table.

Menus ends here.
