"""Faults in punctuation and layout."""

from i7lite.problems.entry import error, misreading, warning

RUNS_ON_AFTER_TEXT = error(
    "missing-full-stop",
    "The sentence runs on after this text, into {rest}.",
    "Put a full stop after the text.",
)
SEEMS_TO_RUN_ON = error(
    "missing-full-stop",
    "This sentence seems to run on into the next after {words}.",
    "Put a full stop there.",
)
SENTENCE_RUNS_ON = error(
    "missing-full-stop",
    "The sentence {sentence} runs on into the next one.",
    "End it with a full stop.",
)
SENTENCES_MAKE_ONE_NAME = warning(
    "missing-full-stop",
    "Two sentences have run together, making the one name '{name}'.",
    "Put a full stop after '{before}'.",
)

PHRASE_READ_AS_NAME = warning(
    "phrase-outside-rule",
    "This is not inside any rule, so '{word}' is read as part of a name.",
    "To make it part of a rule, end the phrase before it with a semicolon.",
)
PHRASE_AS_SENTENCE = error(
    "phrase-outside-rule",
    "{words} is a phrase, but it is not inside any rule.",
    "A full stop or a blank line ends a rule. Put semicolons between its phrases.",
)
PHRASE_OUTSIDE_RULE = error(
    "phrase-outside-rule",
    "{words} is a phrase, but it is not inside any rule.",
    "Put it in a rule that says when it should happen, such as 'Every turn: ...'.",
)

WORDS_AFTER_TITLE = error(
    "bad-title",
    "Only 'by' and the author can follow the title, not {words}.",
    "Leave a blank line after the title.",
)
SENTENCE_LOST_WITH_TITLE = misreading(
    "bad-title",
    "The title has no full stop, so {words} is thrown away with it.",
    "Leave a blank line after the title line.",
)
TITLE_RUNS_TO_COLON = error(
    "bad-title",
    "The title runs on as far as a colon, which makes it the start of a rule.",
    "Leave a blank line after the title line. A colon in the author's name needs quotation "
    "marks round it.",
)
AUTHOR_TAKES_WHOLE_LINE = misreading(
    "bad-title",
    "The author's name is taken to be all the rest of this line.",
    "Leave a blank line after the title line.",
)

MARK_NEEDED = error("bad-punctuation", "{clause} {reason}, so it needs a {mark} after it.")
NEEDS_OWN_PARAGRAPH = error(
    "bad-punctuation", "'{opening}' must begin a new paragraph.", "Put a blank line above it."
)
STRAY_COLON = error(
    "bad-punctuation",
    "{words} ends with a colon, but it does not open a block.",
    "End it with a semicolon.",
)
SEMICOLON_OUTSIDE_RULE = error(
    "bad-punctuation",
    "{words} ends with a semicolon, but it is not part of a rule.",
    "End it with a full stop.",
)
OTHER_MARK_FOR_COLON = error(
    "bad-punctuation",
    "{words} begins a rule, so it needs a colon after it.",
    "Change the punctuation after it to a colon.",
)
BLANK_LINE_AFTER_COLON = error(
    "bad-punctuation",
    "No phrase comes directly after the colon of {clause}.",
    "Put its phrases on the very next lines: a blank line ends a rule.",
)
SEMICOLON_MISSING = error(
    "bad-punctuation", "{words} has no semicolon after it.", "End the line with one."
)
COMMA_RULE_WITH_MANY_PHRASES = error(
    "bad-punctuation",
    "A rule that uses a comma in place of a colon can have only one phrase.",
    "Change this comma to a colon.",
)
RULE_NOT_ENDED = error(
    "bad-punctuation",
    "The rule before {words} has not ended, so this is part of it.",
    "End that rule with a full stop or a blank line.",
)
BLANK_LINE_IN_RULE = error(
    "bad-punctuation",
    "The blank line after {clause} ends the rule, but more phrases follow.",
    "Remove the blank line, and end this phrase with a semicolon.",
)
FULL_STOP_IN_RULE = error(
    "bad-punctuation",
    "The full stop of {clause} ends the rule, but more phrases follow.",
    "Put a semicolon after every phrase of a rule except the last.",
)
COMMA_FOR_COLON = error(
    "bad-punctuation",
    "A comma cannot stand for the colon after {preamble}.",
    "Change it to a colon.",
)
COLON_MISSING = error(
    "bad-punctuation", "{words} begins a rule, so it needs a colon after it.", "Add the colon."
)
TWO_STOPS = error(
    "bad-punctuation", "A {stop} cannot be followed by a {other}.", "Keep just one of them."
)

BRACKET_LACKS_CLOSER = error("unpaired-bracket", "This '(' is never closed.", "Add a ')'.")
BRACKET_LACKS_OPENER = error("unpaired-bracket", "This ')' was never opened.", "Write '({aside}'.")
TOKEN_BRACKET_UNPAIRED = error(
    "unpaired-bracket",
    "The '{bracket}' in {text} has no partner.",
    "A token stands between a pair of square brackets, such as [something].",
)
BRACKET_UNCLOSED = error(
    "unpaired-bracket",
    "This '{opener}' is never closed in {sentence}.",
    "Add a '{closer}' before the phrase ends.",
)
BRACKET_UNOPENED = error(
    "unpaired-bracket",
    "This '{word}' closes a bracket that was not opened in {sentence}.",
    "Remove it, or add its partner.",
)
SUBSTITUTION_UNCLOSED = error(
    "unpaired-bracket",
    "This '[' begins a text substitution that no ']' closes.",
    "Add the ']'. Substitutions cannot nest; to print a '[', write [bracket].",
)
SUBSTITUTION_UNOPENED = error(
    "unpaired-bracket",
    "This ']' closes a text substitution that no '[' began.",
    "Add the '['. To print a ']', write [close bracket].",
)

TEXT_RUNS_ON = error("unclosed-text", "This text is never closed.", 'Put a " where it ends.')
UNCLOSED_TEXT = error(
    "unclosed-text", "This text has no closing quotation mark.", 'Put a " where the text ends.'
)
UNOPENED_TEXT = error(
    "unclosed-text",
    "This quotation mark seems to close a text that was never opened.",
    'Put a " where the text begins, or remove this one.',
)

MARKER_WITHOUT_OPENER = error(
    "bad-substitution", "[{marker}] has no [{sort}] before it in the same text."
)
MARKER_UNCLOSED = error("bad-substitution", "[{marker}] is never closed.", "End it with {closer}.")
MARKERS_OVERLAP = error(
    "bad-substitution", "[{marker}] comes before the [{sort}] inside has been closed."
)
IF_INSIDE_IF = error(
    "bad-substitution",
    "[{marker}] is inside another [if], and they cannot nest.",
    "Close the first with [end if], or move the inner one to a 'To say' phrase.",
)
SECOND_OTHERWISE_IN_TEXT = error(
    "bad-substitution", "[{marker}] comes after the [otherwise] that covers every other case."
)
EMPTY_SUBSTITUTION = error(
    "bad-substitution",
    "These square brackets have nothing in them to say.",
    "To print the brackets themselves, write [bracket] and [close bracket].",
)
MARK_IN_SUBSTITUTION = error(
    "bad-substitution",
    "The text substitution {substitution} cannot contain a '{mark}'.",
    "Move the punctuation outside the square brackets, or write [bracket] and [close bracket] "
    "to print them.",
)

BLOCK_WITHOUT_END = error(
    "bad-block",
    "The block that {words} begins has no 'end {keyword}'.",
    "Close it with 'end {keyword}'.",
    note="This does not match it.",
)
BLOCK_STYLES_MIXED = error(
    "bad-block",
    "This definition mixes 'begin' and 'end' with colons and indentation.",
    "Write all of its blocks in one way or the other.",
    note="This block is opened by a colon.",
)
BLOCK_WITHOUT_COLON = error(
    "bad-block", "{words} needs a colon after it.", "Indent its phrases below it."
)
CASE_AFTER_OTHERWISE = error(
    "bad-block",
    "{words} comes after '-- otherwise', so it can never apply.",
    "Make '-- otherwise' the last case.",
)
OTHERWISE_CANNOT_OPEN_BLOCK = error(
    "bad-block",
    "{words} cannot open a block.",
    "Write 'otherwise:' or 'otherwise if ...:', with the phrases on the lines below.",
)
CONTROL_WITHOUT_PHRASES = error(
    "bad-block",
    "{words} has no phrases to govern.",
    "Give it a line that ends with a colon, and indent the phrases below it{comma}.",
)
CONTROL_OUT_OF_PLACE = error(
    "bad-block",
    "{words} is out of place.",
    "Give each 'if' and loop a line, with its phrases indented below.",
)
COMMA_AFTER_OTHERWISE = error(
    "bad-block", "{keyword} takes no comma before its phrase.", "Remove the comma."
)
BEGIN_AFTER_OTHERWISE = error(
    "bad-block",
    "{head} belongs to a block that has begun, so it takes no 'begin'.",
    "Remove that word.",
)
CONTROL_CUT_SHORT = error(
    "bad-block", "Something is missing after {words}.", "Is there a stray semicolon or blank line?"
)
PHRASE_AMONG_CASES = error(
    "bad-block",
    "{words} stands directly inside 'if ... is:', where only cases can.",
    "Put it below a case, such as '-- 1:' or '-- otherwise:'.",
)
CASE_WITHOUT_IF = error(
    "bad-block",
    "{words} is a case with no 'if ... is:' above it.",
    "Indent it one tab more than that line.",
)
END_WITHOUT_BEGIN = error(
    "bad-block", "{words} ends a block that no 'begin' opened.", "Remove it, or add the 'begin'."
)
ONE_LINE_OTHERWISE_MISPLACED = error(
    "bad-block",
    "{words} with a phrase on the same line can only come directly after 'if ..., phrase'.",
    "After a block, put 'otherwise' on a line of its own.",
)
OTHERWISE_WITHOUT_IF = error(
    "bad-block",
    "{words} has no 'if' block to belong to.",
    "It must line up with an 'if' that has not yet had its plain 'otherwise'.",
)
OTHERWISE_IF_WITH_COMMA = error(
    "bad-block",
    "'otherwise if' only divides a block, so a comma and a phrase cannot follow it.",
    "Write 'if ...:' and 'otherwise if ...:', each with its phrases indented below it.",
)
CANNOT_OPEN_BLOCK = error(
    "bad-block",
    "{words} cannot open a block.",
    "Did you mean '{guess}'?",
    "A block begins with 'if', 'unless', 'otherwise', 'repeat' or 'while'.",
)

IGNORED_AFTER_DEFINITION = misreading(
    "misleading-layout",
    "{words} is ignored, as part of the definition before it.",
    "End the definition with a full stop.",
)
OTHERWISE_GOVERNS_NOTHING = misreading(
    "misleading-layout",
    "{words} belongs to the one-line 'if', and governs nothing.",
    "Put its phrase directly after it, or write the 'if' as a block.",
)
BLOCK_BEFORE_NEW_RULE = misreading(
    "misleading-layout",
    "{words} governs nothing, since a new rule begins below it.",
    "A rule cannot be inside another. Put the phrases themselves here.",
)
TAB_IN_MID_LINE = misreading(
    "misleading-layout",
    "The tab before {words} takes it out of {block}, since Inform counts a tab in mid-line as "
    "the first.",
    "Begin a line with it, after tabs alone.",
)
INDENTED_BUT_OUTSIDE = misreading(
    "misleading-layout",
    "Though it is indented, {words} is outside the line above.",
    "To govern several phrases, end the line with a colon and indent them below it.",
)
WORD_IGNORED_AFTER_TEXT = misreading(
    "misleading-layout",
    "Inform ignores '{word}', as the text before it ends the sentence.",
    "If it belongs with the text, write it without a capital.",
)

HEADING_ENDS_EARLY = error(
    "bad-heading",
    "This '{stop}' ends the heading {heading} before the end of its line.",
    "Use a dash instead. A paragraph that begins with '{first}' is always a heading.",
)
SENTENCE_AS_HEADING = error(
    "bad-heading",
    "{words} reads like a sentence, but it is in the place of a heading.",
    "A paragraph that begins with '{first}' is always a heading. Put another word first.",
)
HEADING_RUNS_ON = error(
    "bad-heading",
    "The heading {words} runs on into the next line.",
    "Leave a blank line after it. A paragraph that begins with '{first}' is always a heading.",
)
UNKNOWN_HEADING_FORMAT = error(
    "bad-heading",
    "{words} does not name a format that a story can be built for.",
    "Write 'for Glulx only', 'for Z-machine only' or 'for release only'.",
)
IN_PLACE_OF_MISWORDED = error(
    "bad-heading",
    "{words} does not name both a heading and an extension.",
    "Write, for example, '(in place of Section 2 - Keys in Locksmith by Emily Short)'.",
)
REPLACES_ABSENT_EXTENSION = error(
    "bad-heading",
    "This heading replaces part of {extension}, which is not included.",
    "Include that extension, or remove the words in brackets.",
)
REPLACES_UNKNOWN_HEADING = error(
    "bad-heading", "{title} has no heading with this name.", "Is it '{guess}'?"
)
REPLACES_OTHER_RANK = error(
    "bad-heading",
    "Only a heading of the same rank can replace '{heading}'.",
    "Begin this one with '{rank}'.",
)

LOST_INDENTATION = error(
    "lost-indentation",
    "The lines of {preamble} have lost their indentation, so there is no telling where its "
    "blocks end.",
    "This often happens to text copied from a web page. Indent each phrase with a tab, add a "
    "tab inside each block, and leave no blank lines between phrases.",
)

NEEDS_OWN_LINE = error(
    "bad-indentation",
    "{words} needs a line of its own, since the definition uses indentation.",
    "Start a new line before it, and indent that with tabs.",
)
EMPTY_BLOCK = error(
    "bad-indentation",
    "Nothing is indented below {words}.",
    "Give the phrases that it governs one more tab than it has.",
    note="This is the next phrase.",
)
MISALIGNED_PHRASE = error(
    "bad-indentation",
    "{words} {fault}.",
    "Indent each phrase by one tab, and by one more for each block it is in.",
)
DEFINITION_INDENTED = error(
    "bad-indentation",
    "A definition that has indented blocks must itself begin at the margin.",
    "Remove the tab before it, and one from each of its lines.",
)
INDENTATION_MATCHES_NONE = error(
    "bad-indentation",
    "The indentation of {words} lines up with no phrase above it.",
    "Indent with one tab for each level.",
)

INDENTED_WITH_SPACES = warning(
    "indented-with-spaces",
    "The blocks of {words} are indented with spaces, but Inform accepts only tabs.",
    "Indent with one tab for each level.",
)

QUOTE_INSIDE_TEXT = error(
    "quote-inside-text",
    "This double quotation mark ends the text, though it seems meant to be part of it.",
    "Inside a text, write speech in single quotation marks: they print as double ones.",
)

UNCLOSED_COMMENT = error(
    "unclosed-comment",
    "This '[' opens a comment that is never closed.",
    "End the comment with ']'. Comments nest, so every '[' inside needs one too.",
)
