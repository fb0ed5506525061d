Version 1 of Skeleton Keys by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"A lock may have several keys."

[The library makes the lock-fitting relation various to various.]

Section 1 - The right key (for use without Locksmith by Emily Short)

To fit is a verb.

This is the right second rule:
	if the actor does not carry the second noun:
		if the actor is the player, say "[We]['re not] carrying [the second noun]." (A);
		stop the action;
	if the second noun does not unlock the noun:
		if the actor is the player, say "[The second noun] [do not fit] [the noun]." (B);
		stop the action.

The right second rule is listed instead of the can't unlock without the correct key rule in the check unlocking it with rules.

The right second rule is listed instead of the can't lock without the correct key rule in the check locking it with rules.

Skeleton Keys ends here.
