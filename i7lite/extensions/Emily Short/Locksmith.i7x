Version 13 of Locksmith by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Doors are opened, closed and unlocked on the way, and keys need not be named."

Use authorial modesty.

Use sequential action translates as (- Constant SEQUENTIAL_ACTION; -).

To open is a verb. To lack is a verb. To fit is a verb. To lock is a verb. To unlock is a verb.

Section 1 - Steps that the player takes first

Before going through a closed door (called the blocking door) (this is the opening doors before entering rule):
	if the sequential action option is active:
		try opening the blocking door;
	otherwise:
		say "(first opening [the blocking door])[command clarification break]" (A);
		silently try opening the blocking door;
	if the blocking door is closed, stop the action.

Before locking an open thing (called the door ajar) with something (this is the closing doors before locking rule):
	if the sequential action option is active:
		try closing the door ajar;
	otherwise:
		say "(first closing [the door ajar])[command clarification break]" (A);
		silently try closing the door ajar;
	if the door ajar is open, stop the action.

Before locking keylessly an open thing (called the door ajar) (this is the closing doors before locking keylessly rule):
	if the sequential action option is active:
		try closing the door ajar;
	otherwise:
		say "(first closing [the door ajar])[command clarification break]" (A);
		silently try closing the door ajar;
	if the door ajar is open, stop the action.

Before opening a locked thing (called the sealed chest) (this is the unlocking before opening rule):
	if the sequential action option is active:
		try unlocking keylessly the sealed chest;
	otherwise:
		say "(first unlocking [the sealed chest])[command clarification break]" (A);
		silently try unlocking keylessly the sealed chest;
	if the sealed chest is locked, stop the action.

Section 2 - Steps that other people take first

Before someone trying going through a closed door (called the blocking door) (this is the intelligently opening doors rule):
	try the actor opening the blocking door;
	if the blocking door is closed, stop the action.

Before someone trying locking an open thing (called the door ajar) with something (this is the intelligently closing doors rule):
	try the actor closing the door ajar;
	if the door ajar is open, stop the action.

Before someone trying locking keylessly an open thing (called the door ajar) (this is the intelligently closing keyless doors rule):
	try the actor closing the door ajar;
	if the door ajar is open, stop the action.

Before someone trying opening a locked thing (called the sealed chest) (this is the intelligently opening containers rule):
	try the actor unlocking keylessly the sealed chest;
	if the sealed chest is locked, stop the action.

Section 3 - Commands

Understand the commands "lock", "unlock", "open", "uncover" and "unwrap" as something new.

Understand "unlock [something] with [something]", "unlock [a locked lockable thing] with [something]" and "unlock [a lockable thing] with [something]" as unlocking it with.

Understand "unlock [something]", "unlock [a locked lockable thing]" and "unlock [a lockable thing]" as unlocking keylessly.

Understand "open [something]", "uncover [something]" and "unwrap [something]" as opening.

Understand "open [something] with [something]", "open [a locked lockable thing] with [something]" and "open [a lockable thing] with [something]" as unlocking it with.

Understand "lock [an unlocked lockable thing] with [something]" and "lock [a lockable thing] with [something]" as locking it with.

Understand "lock [something]", "lock [an unlocked lockable thing]" and "lock [a lockable thing]" as locking keylessly.

Understand "put [passkey] on [keychain]" as putting it on.

Section 4 - With a key that is named

This is the right second rule:
	if the second noun does not unlock the noun:
		say "[The second noun] [do not fit] [the noun]." (A);
		stop the action.

The right second rule is listed instead of the can't unlock without the correct key rule in the check unlocking it with rules.

The right second rule is listed instead of the can't lock without the correct key rule in the check locking it with rules.

Check unlocking it with (this is the must be able to reach the key rule):
	abide by the second noun must be accessible rule.

Check locking it with:
	abide by the second noun must be accessible rule.

Section 5 - With no key named

Unlocking keylessly is an action applying to one thing.

The unlocking keylessly action has an object called the key unlocked with.

Check an actor unlocking keylessly (this is the check keylessly unlocking rule):
	abide by the can't unlock without a lock rule;
	abide by the can't unlock what's already unlocked rule;
	abide by the need a matching key rule;
	now the key unlocked with is the second noun.

Carry out an actor unlocking keylessly (this is the standard keylessly unlocking rule):
	if the actor is the player and the sequential action option is inactive:
		say "(with [the key unlocked with])[command clarification break]" (A);
	try the actor unlocking the noun with the key unlocked with.

Locking keylessly is an action applying to one thing.

The locking keylessly action has an object called the key locked with.

Check an actor locking keylessly (this is the check keylessly locking rule):
	abide by the can't lock without a lock rule;
	abide by the can't lock what's already locked rule;
	abide by the can't lock what's open rule;
	abide by the need a matching key rule;
	now the key locked with is the second noun.

Carry out an actor locking keylessly (this is the standard keylessly locking rule):
	if the actor is the player and the sequential action option is inactive:
		say "(with [the key locked with])[command clarification break]" (A);
	try the actor locking the noun with the key locked with.

Section 6 - Finding the key

Definition: a thing is key-accessible:
	if the actor carries it, yes;
	if it is on a keychain which is carried by the actor, yes;
	no.

This is the need a matching key rule:
	if the actor encloses something (called the key-at-hand) which unlocks the noun:
		now the second noun is the key-at-hand;
	otherwise if a visible passkey (called the key-in-sight) unbolts the noun:
		now the second noun is the key-in-sight;
	otherwise:
		if the actor is the player, say "[key-refusal for noun]";
		stop the action;
	abide by the second noun must be accessible rule.

Refusing keys of something is an activity.

To say key-refusal for (locked-thing - an object):
	carry out the refusing keys activity with the locked-thing.

Rule for refusing keys of something (called the locked-thing) (this is the standard printing key lack rule):
	say "[We] [lack] a key that fits [the locked-thing]." (A).

This is the noun must be accessible rule:
	if the noun is key-accessible, make no decision;
	if the noun is on a keychain, now the noun is the holder of the noun;
	follow the noun autotaking rule;
	if the noun is key-accessible, make no decision;
	if the actor is the player, say "Without holding [the noun], [we] [can] do nothing." (A);
	stop the action.

This is the second noun must be accessible rule:
	if the second noun is key-accessible, make no decision;
	let the key-wanted be the second noun;
	if the second noun is on a keychain, now the second noun is the holder of the second noun;
	follow the second noun autotaking rule;
	now the second noun is the key-wanted;
	if the second noun is key-accessible, make no decision;
	if the actor is the player, say "Without holding [the second noun], [we] [can] do nothing." (A);
	stop the action.

This is the noun autotaking rule:
	if the sequential action option is active, try the actor taking the noun;
	otherwise carry out the implicitly taking activity with the noun.

This is the second noun autotaking rule:
	if the sequential action option is active, try the actor taking the second noun;
	otherwise carry out the implicitly taking activity with the second noun.

This is the must hold the noun rule:
	unless the actor has the noun, follow the noun autotaking rule;
	unless the actor has the noun, stop the action.

This is the must hold the second noun rule:
	unless the actor has the second noun, follow the second noun autotaking rule;
	unless the actor has the second noun, stop the action.

Section 7 - Passkeys

A passkey is a kind of thing.

Unbolting relates one passkey to various things. The verb to unbolt means the unbolting relation.

Definition: a passkey is identified if it unbolts something.

Carry out unlocking something with a passkey (this is the standard passkey unlocking rule):
	if the second noun unlocks the noun, now the second noun unbolts the noun.

Carry out locking something with a passkey (this is the standard passkey locking rule):
	if the second noun unlocks the noun, now the second noun unbolts the noun.

Report someone trying unlocking something with a passkey (this is the observe someone unlocking rule):
	now the second noun unbolts the noun.

Report someone trying locking something with a passkey (this is the observe someone locking rule):
	now the second noun unbolts the noun.

After printing the name of an identified passkey (called the item) while taking inventory (this is the identify passkeys in inventory rule):
	now the prior named object is the item;
	say " (which [open] [the list of things unbolted by the item])" (A).

After examining an identified passkey (this is the passkey description rule):
	say "[The noun] [unlock] [the list of things unbolted by the noun]." (A).

Section 8 - Keychains

A keychain is a kind of supporter that is portable.

Instead of putting something which is not a passkey on a keychain (this is the limiting keychains rule):
	say "[The noun] [are] not a key." (A).

This is the keychain-aware carrying requirements rule:
	if locking something with something or unlocking something with something:
		if the second noun is on a keychain which is carried by the player, make no decision;
	abide by the carrying requirements rule.

The keychain-aware carrying requirements rule is listed instead of the carrying requirements rule in the action-processing rules.

Rule for deciding whether all includes passkeys which are on a keychain (this is the don't strip keys rule):
	if the second noun is not a keychain, it does not.

Section 9 - Testing (not for release)

Universal unlocking is an action applying to nothing. Understand "unlockall" as universal unlocking.

Carry out universal unlocking (this is the lock debugging rule):
	repeat with the item running through locked things:
		now the item is unlocked;
		say "Unlocking [the item]." (A).

Report universal unlocking (this is the report universal unlocking rule):
	say "A loud stereophonic click assures you that everything in the game has been unlocked." (A).

Locksmith ends here.
