"Jumble Sale"

[Not a story so much as one of everything, for stray commands to trip over.]

The Church Hall is a room. "Trestles stand in rows." The Porch is south of the Church Hall.
The Cellar is a dark room. The Vestry is a room. The Yard is outside from the Porch.
The hatch is a door. It is below the Church Hall and above the Cellar.
The green door is a locked door. It is east of the Church Hall and west of the Vestry.
The small key unlocks the green door. The player carries the small key.
The Indoors is a region. The Church Hall, the Porch and the Vestry are in the Indoors.
The bunting is a backdrop in the Indoors. The sky is a backdrop in the Yard.

The trestle table is a supporter in the Church Hall. A red ball, a blue ball and a sponge cake are on the table. The cake is edible.
A token is a kind of thing. Three tokens are in the Church Hall.
The jam jar is a closed openable transparent container in the Church Hall. Two tokens are in the jar.
The tea chest is an enterable openable container in the Church Hall. The chest is closed. A cycle lamp is a lit thing in the chest.
The armchair is an enterable supporter in the Porch. A cushion is on the armchair. "An armchair sags by the wall."
The shelf is a scenery supporter in the Porch. Some gloves are on the shelf. The gloves are wearable.
The dresser is fixed in place in the Vestry. The drawer is a closed openable container. It is part of the dresser. A large key is in the drawer.
The wireless is a device in the Vestry. The knob is part of the wireless. Lot 7 and Lot 12 are in the Vestry.
The pram is a vehicle in the Yard. The barrow is an open container in the Yard. The barrow is pushable between rooms.
The stage is an enterable supporter in the Yard. The hamper is an enterable container on the stage. Some odd things are in the hamper.
The coal is in the Cellar. "Coal lies in a heap." The boiler is a device in the Cellar. The cobweb is an undescribed thing in the Cellar.

The player wears a straw hat. The player carries a player's holdall called the string bag. The carrying capacity of the player is 5.
Mrs Oake is a woman in the Church Hall. She wears a cardigan. She carries a cash box. The cash box is a closed openable container.
The vicar is a man in the Porch. The vicar carries an umbrella. The cat is an animal in the Yard. Some scouts are people in the Yard.

Persuasion rule for asking the vicar to try doing something: persuasion succeeds.
Persuasion rule for asking the scouts to try doing something: persuasion succeeds.
Understand "radio" or "old set" as the wireless.
