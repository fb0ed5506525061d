Version 1 of Inanimate Listeners by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Things that can be spoken to."

Use authorial modesty.

[The library declares that a thing can be addressable, since its parser has to know.]

Persuasion rule for asking an addressable thing (called the target) to try doing something (this is the unsuccessful persuasion of inanimate objects rule):
	unless the target is a person:
		say "[The target] [cannot] do everything a person can." (A).

Inanimate Listeners ends here.
