Version 9 of Complex Listing by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Lists that are put in order first, and said with any delimiters."

Use authorial modesty.

Section 1 - Preparing a list

An object can be marked for special listing or unmarked for special listing. An object is usually unmarked for special listing.

Table of Scored Listing
output	assigned score
an object	a number
with 30 blank rows.

To prepare a/the/-- list of (things-wanted - a description of objects):
	repeat with the item running through the list of objects which are marked for special listing:
		now the item is unmarked for special listing;
	repeat with the item running through the things-wanted:
		now the item is marked for special listing;
	register the things marked for listing.

To register the/-- things marked for listing:
	empty out the Table of Scored Listing;
	register the special listing of directions;
	register the special listing of rooms;
	register the special listing of things.

To register the special listing of (things-wanted - a description of objects):
	repeat with the item running through the things-wanted:
		if the item is marked for special listing:
			choose a blank row in the Table of Scored Listing;
			now the output entry is the item;
			now the item is unmarked for special listing.

To empty out (table-given - a table name):
	repeat through the table-given:
		blank out the whole row.

Section 2 - Order

To order list by length:
	repeat through the Table of Scored Listing:
		now the assigned score entry is the number of characters in "[output entry]".

To invert scored list:
	sort the Table of Scored Listing in reverse assigned score order.

List arranging is an activity.

Rule for list arranging:
	sort the Table of Scored Listing in assigned score order.

Section 3 - Styles

Articulation style is a kind of value. The articulation styles are bare, definite and indefinite.

The current articulation style is an articulation style that varies.

The first delimiter, the second delimiter and the alternate second delimiter are texts that vary.

List style is a kind of value. The list styles are defined by the Table of List Style Assignments.

Table of List Style Assignments
list style	first delimiter	second delimiter	alternate second delimiter	indefinite name phrase	definite name phrase
sequential	", "	"[if the serial comma option is active],[end if] and "	" and "	"[a current listed object]"	"[the current listed object]"
disjunctive	", "	"[if the serial comma option is active],[end if] or "	" or "	"[a current listed object]"	"[the current listed object]"
semi-colon	"; "	"; "	" and "	"[a current listed object]"	"[the current listed object]"
comma	", "	", "	" and "	"[a current listed object]"	"[the current listed object]"
null	" "	" "	" and "	"[current listed object]"	"[current listed object]"
hyperconnective	" and "	" and "	" and "	"[a current listed object]"	"[the current listed object]"
fragmentary	". "	". "	". "	"[A current listed object]"	"[The current listed object]"
enumerated	"; "	"; "	"; "	"([current enumeration]) [a current listed object]"	"([current enumeration]) [the current listed object]"

The current list style is a list style that varies.

Section 4 - Saying a table

The current listed object is an object that varies.

The current listing total is a number that varies.

The current listing index is a number that varies.

To decide which number is the current enumeration:
	decide on the current listing total - the current listing index + 1.

To say a/the/-- list of (table-given - a table name):
	now the current listing total is the number of filled rows in the table-given;
	now the current listing index is the current listing total;
	repeat through the table-given:
		now the current listed object is the output entry;
		if the current articulation style is bare or the current listed object is a direction:
			say "[current listed object]";
		otherwise if the current articulation style is definite:
			say "[definite name phrase of the current list style]";
		otherwise:
			say "[indefinite name phrase of the current list style]";
		decrement the current listing index;
		carry out the delimiting a list activity.

Delimiting a list is an activity.

Rule for delimiting a list (this is the standard delimiting rule):
	choose the row with a list style of the current list style in the Table of List Style Assignments;
	if the current listing index is 1 and the current listing total > 2:
		say "[second delimiter entry]" (A);
	otherwise if the current listing index is 1:
		say "[alternate second delimiter entry]" (B);
	otherwise if the current listing index > 1:
		say "[first delimiter entry]" (C).

To dump list:
	carry out the list arranging activity;
	say "[list of the Table of Scored Listing]";
	now the current list style is sequential;
	empty out the Table of Scored Listing.

Section 5 - Saying the prepared list

To say tabled verb:
	say "[if the number of filled rows in the Table of Scored Listing > 1]are[otherwise]is[end if] ".

To say prepared list:
	if the number of filled rows in the Table of Scored Listing is 0:
		say "nothing";
	otherwise:
		dump list;
		now the current articulation style is bare.

To say a prepared list:
	now the current articulation style is indefinite;
	say prepared list.

To say the prepared list:
	now the current articulation style is definite;
	say prepared list.

To say is-are prepared list:
	now the current articulation style is bare;
	say "[tabled verb][prepared list]".

To say is-are a prepared list:
	say "[tabled verb][a prepared list]".

To say is-are the prepared list:
	say "[tabled verb][the prepared list]".

To say a/-- prepared list delimited in (style-given - a list style) style:
	now the current list style is the style-given;
	say "[a prepared list]".

To say the prepared list delimited in (style-given - a list style) style:
	now the current list style is the style-given;
	say "[the prepared list]".

To say is-are a/-- prepared list delimited in (style-given - a list style) style:
	now the current list style is the style-given;
	say "[is-are a prepared list]".

To say is-are the prepared list delimited in (style-given - a list style) style:
	now the current list style is the style-given;
	say "[is-are the prepared list]".

Complex Listing ends here.
