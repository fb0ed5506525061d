Version 4 of Glulx Image Centering by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Figures in the middle of a line."

Include Glulx Text Effects by Emily Short.

Table of User Styles (continued)
style name	justification
special-style-1	center-justified

To display (figure-given - a figure name) centered:
	say "[special-style-1] ";
	display the figure-given inline;
	say " [line break][roman type]".

Glulx Image Centering ends here.
