Version 3 of Rideable Vehicles by Graham Nelson begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Vehicles and animals that are sat on, and not in."

To mount is a verb. To dismount is a verb.

Section 1 - What can be ridden

[The library describes an enterable animal as it does a supporter.]

A rideable animal is a kind of animal. A rideable animal is usually fixed in place.

A rideable animal can be enterable. A rideable animal is always enterable.

A rideable vehicle is a kind of supporter. A rideable vehicle is always enterable.

Definition: a thing is vehicular if it is a vehicle or it is a rideable animal or it is a rideable vehicle.

Definition: an object is fit-for-riding if it is a rideable animal or it is a rideable vehicle.

Section 2 - Other actions

The stand up before going rule is not listed in any rulebook.

Rule for setting action variables for going (this is the allow rideables to be going vehicles rule):
	if the holder of the actor is fit-for-riding, now the vehicle gone by is the holder of the actor.

The allow rideables to be going vehicles rule is listed after the standard set going variables rule in the setting action variables rules.

Before an actor entering a rideable animal:
	try the actor mounting the noun instead.

Before an actor entering a rideable vehicle:
	try the actor mounting the noun instead.

Before an actor getting off a rideable animal:
	try the actor dismounting instead.

Before an actor getting off a rideable vehicle:
	try the actor dismounting instead.

Before an actor exiting:
	if the holder of the actor is fit-for-riding, try the actor dismounting instead.

Before asking a rideable animal to try going a direction:
	if the person asked carries the player, try going the noun instead.

Section 3 - Mounting

Mounting is an action applying to one thing.

Understand "ride [something]" and "mount [something]" as mounting.

Check an actor mounting (this is the can't mount when mounted on an animal rule):
	if the actor is carried by a rideable animal (called the steed):
		if the actor is the player, say "[We] [are] already riding [the steed]." (A);
		stop the action.

Check an actor mounting (this is the can't mount when mounted on a vehicle rule):
	if the actor is on a rideable vehicle (called the conveyance):
		if the actor is the player, say "[We] [are] already riding [the conveyance]." (A);
		stop the action.

Check an actor mounting (this is the can't mount something unrideable rule):
	unless the noun is fit-for-riding:
		if the actor is the player, say "[The noun] [cannot] be ridden." (A);
		stop the action.

Check an actor mounting (this is the can't mount something carried rule):
	abide by the can't enter something carried rule.

Check an actor mounting (this is the can't mount something unreachable rule):
	abide by the implicitly pass through other barriers rule.

Carry out an actor mounting (this is the standard mounting rule):
	surreptitiously move the actor to the noun.

Report an actor mounting (this is the standard report mounting rule):
	if the actor is the player:
		say "[We] [mount] [the noun]." (A);
		describe locale for the noun;
	otherwise:
		say "[The actor] [mount] [the noun]." (B).

Unsuccessful attempt by someone trying mounting (this is the mounting excuses rule):
	if the reason the action failed is the can't mount when mounted on an animal rule:
		let the steed be the holder of the person asked;
		say "[The person asked] [are] already riding [the steed]." (A);
	otherwise if the reason the action failed is the can't mount when mounted on a vehicle rule:
		let the conveyance be the holder of the person asked;
		say "[The person asked] [are] already riding [the conveyance]." (B);
	otherwise if the reason the action failed is the can't mount something unrideable rule:
		say "[The noun] [cannot] be ridden." (C);
	otherwise:
		make no decision.

Section 4 - Dismounting

Dismounting is an action applying to nothing. Understand "dismount" as dismounting.

Check an actor dismounting (this is the can't dismount when not mounted rule):
	unless the holder of the actor is fit-for-riding:
		if the actor is the player, say "[We] [are] not riding anything." (A);
		stop the action.

Carry out an actor dismounting (this is the standard dismounting rule):
	now the noun is the holder of the actor;
	surreptitiously move the actor to the holder of the noun.

Report an actor dismounting (this is the standard report dismounting rule):
	if the actor is the player:
		say "[We] [dismount] [the noun].[line break][run paragraph on]" (A);
		produce a room description with going spacing conventions;
	otherwise:
		say "[The actor] [dismount] [the noun]." (B).

Unsuccessful attempt by someone trying dismounting (this is the dismounting excuses rule):
	if the reason the action failed is the can't dismount when not mounted rule:
		say "[The person asked] [are] not riding anything." (A);
	otherwise:
		make no decision.

Rideable Vehicles ends here.
