"The Well" by Ann Other

[The files beside this story were written by i7lite 0.1.0. Never write them again.]

The Yard is a room. "Moss covers the café wall." The pail is in the Yard.
The Well is below the Yard.

Depth is a kind of value. The depths are shallow and deep.

Table of Drawings
litres	remark	reach
3	"Café"	deep
with 1 blank row

The File of Drawings is called "drawings".

Instead of jumping: write the File of Drawings from the Table of Drawings; say "Noted."

Instead of thinking:
	blank out the whole of the Table of Drawings;
	read the File of Drawings into the Table of Drawings;
	repeat through the Table of Drawings:
		say "[litres entry], [remark entry], [reach entry]."

Test me with "take pail / down / jump / think / i".
