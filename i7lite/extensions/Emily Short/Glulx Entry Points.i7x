Version 10 of Glulx Entry Points by Emily Short begins here.

[This is i7lite's own implementation of the interface of that extension, and not its author's text.]

"Names that older stories use. There are no timers, mice or windows, so no event runs these rules."

Use authorial modesty.

Use direct event handling translates as (- Constant DIRECT_GLK_EVENT_HANDLING; -).

Section 1 - Rulebooks

The glulx timed activity rules is a rulebook.
The glulx redrawing rules is a rulebook.
The glulx arranging rules is a rulebook.
The glulx sound notification rules is a rulebook.
The glulx mouse input rules is a rulebook.
The glulx character input rules is a rulebook.
The glulx line input rules is a rulebook.
The glulx hyperlink rules is a rulebook.
The glulx zeroing-reference rules is a rulebook.
The glulx resetting-windows rules is a rulebook.
The glulx resetting-streams rules is a rulebook.
The glulx resetting-filerefs rules is a rulebook.
The glulx object-updating rules is a rulebook.
The command-counting rules is a rulebook.
The input-cancelling rules is a rulebook.
The command-showing rules is a rulebook.
The command-pasting rules is a rulebook.

A g-event is a kind of value. The g-events are timer-event, char-event, line-event, mouse-event, arrange-event, redraw-event, sound-notify-event and hyperlink-event.

The glulx input handling rules are a g-event based rulebook. The glulx input handling rules have outcomes replace player input (success) and require input to continue (success).

Section 2 - Variables

The current glulx rock is a number that varies.
The current glulx rock-ref is a number that varies.
The library input context is a number that varies.
The glulx replacement command is a text that varies.

Section 3 - What is supported

To decide whether glulx character input is supported: yes.

To decide whether glulx mouse input is supported: no.

To decide whether glulx graphic-window mouse input is supported: no.

To decide whether glulx text-grid mouse input is supported: no.

To decide whether glulx timekeeping is supported: no.

To decide whether glulx graphics is supported: no.

To decide whether glulx text-buffer graphics is supported: no.

To decide whether glulx graphic-window graphics is supported: no.

To decide whether glulx PNG transparency is supported: no.

To decide whether glulx sound is supported: no.

To decide whether glulx mod sound is supported: no.

To decide whether glulx sound volume is supported: no.

To decide whether glulx sound notification is supported: no.

To decide whether glulx hyperlinks are supported: no.

Section 4 - Input

To print prompt:
	say "[roman type][command prompt][run paragraph on]".

To cancel line input in the/-- main window:
	do nothing.

To cancel character input in the/-- main window:
	do nothing.

Glulx Entry Points ends here.
