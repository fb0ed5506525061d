"The <b>Gallery</b>" by "Ann </script> Other"

Include Menus by Emily Short. Include Glulx Image Centering by Emily Short.

The story description is "Pictures, a bell, and a guide.[paragraph break]Nothing here is <i>markup</i>."
Release along with cover art ("A sunset") and the source text.

Figure of Dawn is the file "dawn.png" ("A sunrise over the sea").
Figure of Dusk is the file "absent.png" ("A sunset, on loan").
Sound of Bell is the file "bell.wav" ("A bell rings").
The File of Visits is called "visits".

The Hall is a room. "A [bold type]long[roman type] and [italic type]echoing[roman type] hall. The vault is north."
The Vault is north of the Hall. The lamp and the coin are in the Hall.
A sign is in the Hall. The description is "<img src=x onerror='alert(1)'> &amp; [unicode 27]c".

Table of User Styles (continued)
style name	color	italic
special-style-2	"#008800"	true

Instead of jumping:
	display the Figure of Dawn;
	display the Figure of Dusk;
	play the Sound of Bell;
	say "[special-style-2]Green.[roman type] Plain.";
	center "The middle";
	say line break;
	display the boxed quotation "Art is long,
and life is short."

Instead of sleeping:
	say "Which key?";
	let the first be the chosen letter;
	let the second be the chosen letter;
	say "You pressed [first] and [second].";

Instead of thinking:
	repeat with N running from 1 to 80:
		say "Thought [N].[paragraph break]".

Instead of waiting:
	let the word be "banana";
	replace the regular expression "(an)+" in the word with "<\0>";
	say "[word] [a random number from 1 to 1000000]."

Instead of listening:
	append "*" to the File of Visits;
	say "Visits: [text of the File of Visits][line break]".

To decide what number is the depth of (N - a number):
	decide on 1 + the depth of (N + 1).

Instead of smelling, say "[the depth of 1]".

To decide what text is the echo: decide on the substituted form of "[the echo]".

Instead of touching the lamp, say "[the echo]".

Instead of touching the coin, try touching the coin.

Instead of waving hands:
	while 1 is 1:
		say "Again and again and again and again and again and again. ".

Table of Topics
title	subtable	description	toggle
"Opening hours"	--	"Dawn to dusk."	--
"Admission"	--	"One coin."	--

Instead of examining the player:
	now the current menu is the Table of Topics;
	carry out the displaying activity;
	clear the screen;
	say "You close the guide."
