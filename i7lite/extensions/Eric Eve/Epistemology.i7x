Version 9 of Epistemology by Eric Eve begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Keeps track of what the player has seen, or knows about."

Section 1 - Knowing

A thing can be seen or unseen. A thing is usually unseen.

A thing can be familiar or unfamiliar. A thing is usually unfamiliar.

Definition: a thing is known if it is seen or it is familiar.

Definition: a thing is unknown if it is unseen and it is unfamiliar.

Carry out looking (this is the mark items as seen when looking rule):
	if in darkness, make no decision;
	now every backdrop in the location is seen;
	repeat with the item running through things enclosed by the location:
		unless the item is enclosed by a closed opaque container:
			now the item is seen;
			now the item is familiar.

Carry out opening a container (this is the mark items as seen on opening a container rule):
	repeat with the item running through unseen things enclosed by the noun:
		if the item is visible:
			now the item is seen;
			now the item is familiar.

The mark items as seen on opening a container rule is listed after the standard opening rule in the carry out opening rules.

Carry out examining something visible (this is the mark items as seen on examining rule):
	now the noun is seen;
	now the noun is familiar.

Section 2 - Subjects (for use without Threaded Conversation by Emily Short)

A subject is a kind of thing. A subject is usually familiar.

Section 3 - Testing (not for release)

Requesting epistemic status of is an action out of world applying to one visible thing.

Understand "epistat [any thing]" as requesting epistemic status of.

Report requesting epistemic status of (this is the report epistemic status rule):
	say "[noun] - [if the noun is unseen]un[end if]seen / [if the noun is unfamiliar]un[end if]familiar / [if the noun is unknown]un[end if]known." (A).

Epistemology ends here.
