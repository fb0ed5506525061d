Version 6 of Glulx Text Effects by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Colours and other looks for the styles of text."

Use authorial modesty.

Section 1 - Styles

A glulx text style is a kind of value. The glulx text styles are all-styles, normal-style, italic-style, fixed-letter-spacing-style, header-style, bold-style, alert-style, note-style, blockquote-style, input-style, special-style-1 and special-style-2.

A text justification is a kind of value. The text justifications are left-justified, left-right-justified, center-justified and right-justified.

A font weight is a kind of value. The font weights are light-weight, regular-weight and bold-weight.

To say alert style:
	switch the screen to the style "alert-style".

To say blockquote style:
	switch the screen to the style "blockquote-style".

To say header style:
	switch the screen to the style "header-style".

To say input style:
	switch the screen to the style "input-style".

To say note style:
	switch the screen to the style "note-style".

To say special-style-1:
	switch the screen to the style "special-style-1".

To say special style 1:
	switch the screen to the style "special-style-1".

To say first special/custom style:
	switch the screen to the style "special-style-1".

To say special-style-2:
	switch the screen to the style "special-style-2".

To say special style 2:
	switch the screen to the style "special-style-2".

To say second special/custom style:
	switch the screen to the style "special-style-2".

Section 2 - Setting one look

To set the background color for (style-given - a glulx text style) to (value-given - a text):
	tell the screen that "[style-given]" has the look "background color" set to "[value-given]".

To set the color for (style-given - a glulx text style) to (value-given - a text):
	tell the screen that "[style-given]" has the look "color" set to "[value-given]".

To set the first line indentation for (style-given - a glulx text style) to (value-given - a number):
	tell the screen that "[style-given]" has the look "first line indentation" set to "[value-given]".

To set fixed width for (style-given - a glulx text style) to (value-given - a truth state):
	tell the screen that "[style-given]" has the look "fixed width" set to "[value-given]".

To set the font weight for (style-given - a glulx text style) to (value-given - a font weight):
	tell the screen that "[style-given]" has the look "font weight" set to "[value-given]".

To set the indentation for (style-given - a glulx text style) to (value-given - a number):
	tell the screen that "[style-given]" has the look "indentation" set to "[value-given]".

To set italic for (style-given - a glulx text style) to (value-given - a truth state):
	tell the screen that "[style-given]" has the look "italic" set to "[value-given]".

To set the justification for (style-given - a glulx text style) to (value-given - a text justification):
	tell the screen that "[style-given]" has the look "justification" set to "[value-given]".

To set the relative size for (style-given - a glulx text style) to (value-given - a number):
	tell the screen that "[style-given]" has the look "relative size" set to "[value-given]".

To set reversed for (style-given - a glulx text style) to (value-given - a truth state):
	tell the screen that "[style-given]" has the look "reversed" set to "[value-given]".

Section 3 - The table

Table of User Styles
style name (a glulx text style)	background color (a text)	color (a text)	first line indentation (a number)	fixed width (a truth state)	font weight (a font weight)	indentation (a number)	italic (a truth state)	justification (a text justification)	relative size (a number)	reversed (a truth state)
with 1 blank row

Before starting the virtual machine (this is the sort the Table of User Styles rule):
	repeat through the Table of User Styles:
		if there is no style name entry, now the style name entry is all-styles;
	sort the Table of User Styles in style name order;
	let the first-row be 1;
	repeat with the later-row running from 2 to the number of filled rows in the Table of User Styles:
		choose row later-row in the Table of User Styles;
		if the style name entry is the style name in row first-row of the Table of User Styles:
			merge row later-row of the user styles into row first-row;
		otherwise:
			now the first-row is the later-row.

To merge row (later-row - a number) of the user styles into row (first-row - a number):
	choose row later-row in the Table of User Styles;
	if there is a background color entry, now the background color in row first-row of the Table of User Styles is the background color entry;
	if there is a color entry, now the color in row first-row of the Table of User Styles is the color entry;
	if there is a first line indentation entry, now the first line indentation in row first-row of the Table of User Styles is the first line indentation entry;
	if there is a fixed width entry, now the fixed width in row first-row of the Table of User Styles is the fixed width entry;
	if there is a font weight entry, now the font weight in row first-row of the Table of User Styles is the font weight entry;
	if there is an indentation entry, now the indentation in row first-row of the Table of User Styles is the indentation entry;
	if there is an italic entry, now the italic in row first-row of the Table of User Styles is the italic entry;
	if there is a justification entry, now the justification in row first-row of the Table of User Styles is the justification entry;
	if there is a relative size entry, now the relative size in row first-row of the Table of User Styles is the relative size entry;
	if there is a reversed entry, now the reversed in row first-row of the Table of User Styles is the reversed entry;
	blank out the whole row.

Last before starting the virtual machine (this is the set text styles rule):
	repeat through the Table of User Styles:
		if there is a background color entry, set the background color for the style name entry to the background color entry;
		if there is a color entry, set the color for the style name entry to the color entry;
		if there is a first line indentation entry, set the first line indentation for the style name entry to the first line indentation entry;
		if there is a fixed width entry, set fixed width for the style name entry to the fixed width entry;
		if there is a font weight entry, set the font weight for the style name entry to the font weight entry;
		if there is an indentation entry, set the indentation for the style name entry to the indentation entry;
		if there is an italic entry, set italic for the style name entry to the italic entry;
		if there is a justification entry, set the justification for the style name entry to the justification entry;
		if there is a relative size entry, set the relative size for the style name entry to the relative size entry;
		if there is a reversed entry, set reversed for the style name entry to the reversed entry.

Glulx Text Effects ends here.
