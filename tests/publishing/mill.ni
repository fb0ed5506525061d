"The Mill" by Ann Other

Include Basic Screen Effects by Emily Short.

The File of Visits is called "visits".

The Mill is a room. The Loft is above the Mill. The sack and the scoop are in the Mill.

Instead of jumping:
	append "*" to the File of Visits;
	say "Press a key.";
	let the choice be the chosen letter;
	say "Key [choice], jump [text of the File of Visits], height [a random number from 1 to 999]."
