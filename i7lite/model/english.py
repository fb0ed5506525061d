"""English's small words, and how its others inflect."""

from __future__ import annotations

SUBJECT_PRONOUNS = ("it", "he", "she", "they")
OBJECT_PRONOUNS = ("it", "him", "her", "them")  # in an action's name, they mark the noun's place
PRONOUNS = frozenset(SUBJECT_PRONOUNS + OBJECT_PRONOUNS)
POSSESSIVES = ("its", "his", "her", "their")  # `her` is a pronoun too
RELATIVE_PRONOUNS = ("which", "who", "that")

_VOWELS = "aeiou"


def _pairs(listing: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in listing.split())


_UNCHANGING_NOUNS = """
    bison bream breeches britches carp chassis clippers cod contretemps corps debris diabetes
    djinn eland elk flounder gallows graffiti headquarters herpes high-jinks homework innings
    jackanapes mackerel measles mews mumps news pincers pliers proceedings rabies salmon scissors
    sea-bass series shears species swine trout tuna whiting wildebeest
"""
_PLAIN_O_NOUNS = """
    albino alto archipelago armadillo basso canto commando contralto crescendo ditto dynamo embryo
    fiasco generalissimo ghetto guano inferno jumbo lingo lumbago magneto manifesto medico octavo
    photo pro quarto rhino solo soprano stylo tempo
"""
_PLURALS = {
    **{noun: noun for noun in _UNCHANGING_NOUNS.split()},
    **{noun: noun + "s" for noun in _PLAIN_O_NOUNS.split()},
    **_pairs("""
        agendum:agenda alga:algae alumna:alumnae aphelion:aphelia bacterium:bacteria
        candelabrum:candelabra child:children codex:codices criterion:criteria datum:data
        desideratum:desiderata ephemeris:ephemerides erratum:errata extremum:extrema money:monies
        mongoose:mongooses murex:murices mythos:mythoi ovum:ova ox:oxen perihelion:perihelia
        phenomenon:phenomena silex:silices soliloquy:soliloquies stratum:strata trilby:trilbys
        vertebra:vertebrae
    """),
}
_PLURAL_ENDINGS = _pairs("""
    fish:fish ois:ois sheep:sheep deer:deer pox:pox itis:itis nese:nese rese:rese lese:lese
    mese:mese man:men louse:lice mouse:mice tooth:teeth goose:geese foot:feet zoon:zoa cis:ces
    sis:ses xis:xes alf:alves elf:elves olf:olves eaf:eaves arf:arves nife:nives life:lives
    wife:wives
""")


def plural(noun: str) -> str:
    """The plural of a name, which inflects its last word."""
    start, space, last = noun.rpartition(" ")
    word = last.lower()
    inflected = _PLURALS.get(word) or _plural_by_ending(word)
    shared = 0
    while shared < min(len(word), len(inflected)) and word[shared] == inflected[shared]:
        shared += 1
    return start + space + last[:shared] + inflected[shared:]


def _plural_by_ending(word: str) -> str:
    for length in (5, 4, 3):
        if ending := _PLURAL_ENDINGS.get(word[-length:]):
            return word[:-length] + ending
    return _with_s(word)


def _with_s(word: str) -> str:
    if _ends_after_consonant(word, "y"):
        return word[:-1] + "ies"
    if word.endswith(("s", "x", "ch", "sh")) or _ends_after_consonant(word, "o"):
        return word + "es"
    return word + "s"


def _ends_after_consonant(word: str, letter: str) -> bool:
    return len(word) > 1 and word[-1] == letter and word[-2] not in _VOWELS


# The past tense, and then the past participle if it differs. Odd or not, these are Inform's.
_IRREGULAR_VERBS = _pairs("""
    arise:arose/arisen awake:awoke/awoken be:was/been bear:bore/borne beat:beat/beaten
    become:became/become befall:befell/befallen beget:begot/begotten begin:began/begun behold:beheld
    bend:bent beseech:besought beset:beset bespeak:bespoke/bespoken bestride:bestrode/bestridden
    bet:bet bid:bid bind:bound bite:bit/bitten bleed:bled blow:blew/blown break:broke/broken
    breed:bred bring:brought broadcast:broadcast browbeat:browbeat/browbeaten build:built burn:burnt
    burst:burst buy:bought cast:cast catch:caught choose:chose/chosen cleave:clove/cloven
    cling:clung come:came/come creep:crept cut:cut deal:dealt dig:dug dive:dove/dived do:did/done
    draw:drew/drawn drink:drank/drunk drive:drove/driven eat:ate/eaten fall:fell/fallen feed:fed
    feel:felt fight:fought find:found flee:fled fling:flung fly:flew/flown forbear:forbore/forborne
    forbid:forbade/forbidden forecast:forecast forego:forewent/foregone foresee:foresaw/foreseen
    foretell:foretold forget:forgot/forgotten forgive:forgave/forgiven forgo:forwent/forgone
    forsake:forsook/forsaken forswear:forswore/forsworn freeze:froze/frozen get:got give:gave/given
    go:went/gone grind:ground grow:grew/grown hang:hung have:had hear:heard hew:hewed/hewn
    hide:hid/hidden hit:hit hold:held hurt:hurt inlay:inlaid input:input
    interweave:interwove/interwoven keep:kept kneel:knelt knit:knit know:knew/known lade:laded/laden
    lay:laid lead:led leave:left lend:lent let:let light:lit lose:lost make:made mean:meant meet:met
    misunderstand:misunderstood mow:mowed/mown partake:partook/partaken pay:paid plead:pleaded/pled
    proofread:proofread put:put quit:quit read:read rend:rent rid:rid ride:rode/ridden
    ring:rang/rung rise:rose/risen run:ran/run saw:sawed/sawn say:said see:saw/seen seek:sought
    sell:sold send:sent set:set sew:sewed/sewn shake:shook/shaken shave:shaved/shaven
    shear:sheared/shorn shed:shed shine:shined/shone shoe:shoed/shodden shoot:shot show:showed/shown
    shrink:shrank/shrunk shut:shut sing:sang/sung sink:sank/sunk sit:sat slay:slayed/slain
    sleep:slept slide:slid sling:slung slink:slunk slit:slit smite:smote/smitten sow:sowed/sown
    speak:spoke/spoken speed:sped spell:spelt spend:spent spin:span/spun spit:spat/spit split:split
    spread:spread spring:sprang/sprung stand:stood steal:stole/stolen stick:stuck sting:stung
    stink:stank/stunk stride:strode/stridden strike:struck/stricken string:strung
    strive:strove/striven sublet:sublet swear:swore/sworn sweep:swept swell:swelled/swollen
    swim:swam swing:swung take:took/taken teach:taught tear:tore/torn tell:told think:thought
    thrive:throve/thriven throw:threw/thrown tread:trod/trodden underlie:underlaid wake:woke/woken
    waylay:waylaid wear:wore/worn weave:wove/woven weep:wept win:won wind:wound wring:wrang/wrung
    write:wrote/written
""")
_VERB_PREFIXES = ("mis", "out", "over", "pre", "re", "un", "under", "up", "with")
_REGULAR_DESPITE_PREFIX = ("relay", "reside", "repeat", "resent", "prefer")

# Longer words whose last letter doubles. So does an `l` after one vowel, as in British spelling.
_DOUBLING = """
    abet abhor abut acquit admit allot aver backstab befit beget begin benefit beset bias canvas
    commit concur confer debug defer demur deter dial disinter duel eavesdrop emit entrap equal
    equip focus forbid forget format fuel handicap hobnob humbug incur infer initial input inter
    kidnap leapfrog nonplus occur offset omit permit prefer program rebut recap recur refer regret
    remit retrofit ricochet sidestep sublet submit transfer transmit trial typeset up upset worship
    zigzag
"""
_DOUBLING_WORDS = frozenset(_DOUBLING.split())


def _irregular(verb: str) -> list[str]:
    if forms := _IRREGULAR_VERBS.get(verb):
        return forms.split("/")
    if verb.startswith(_VERB_PREFIXES) and verb not in _REGULAR_DESPITE_PREFIX:
        for prefix in _VERB_PREFIXES:
            if forms := _IRREGULAR_VERBS.get(verb.removeprefix(prefix)):
                return [prefix + form for form in forms.split("/")]
    return []


def _doubles_last_letter(word: str) -> bool:
    if word in _DOUBLING_WORDS:
        return True
    if len(word) < 3 or word[-1] in "aeiouhwxy" or word[-2] not in _VOWELS:
        return False
    if word[-1] == "l" and word[-3] not in _VOWELS:
        return True
    for prefix in ("un", "out", "over", "re"):
        stem = word.removeprefix(prefix)
        if stem != word and (prefix != "re" or stem in _IRREGULAR_VERBS) and len(stem) > 2:
            return _doubles_last_letter(stem)
    return not any(letter in "aeiouy" for letter in word[1:-2].replace("u", "", "qu" in word)) and (
        word[0] not in _VOWELS
    )


def _stem(word: str) -> str:
    """The word as it is spelt before `ed` or `ing`."""
    if word.endswith("ic"):
        return word + "k"
    return word + word[-1] * _doubles_last_letter(word)


def _with_e_suffix(word: str, suffix: str) -> str:
    """Add `ed`, `er` or `est`."""
    if word.endswith("e"):
        return word + suffix[1:]
    if _ends_after_consonant(word, "y"):
        return word[:-1] + "i" + suffix
    return _stem(word) + suffix


def third_person(verb: str) -> str:
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    if verb in _PLAIN_O_NOUNS.split():
        return verb + "s"
    return verb + "es" if verb.endswith("z") and verb[-2:-1] in _VOWELS else _with_s(verb)


def past(verb: str) -> str:
    forms = _irregular(verb)
    return forms[0] if forms else _with_e_suffix(verb, "ed")


def past_participle(verb: str) -> str:
    forms = _irregular(verb)
    return forms[-1] if forms else _with_e_suffix(verb, "ed")


_KEEPING_E = ("ee", "oe", "ye", "queue", "singe", "tinge", "binge", "whinge")


def present_participle(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if verb.endswith("e") and verb != "be" and not verb.endswith(_KEEPING_E):
        return verb[:-1] + "ing"
    return _stem(verb) + "ing"


def participle_of_gerund(gerund: str) -> str:
    """`taking` gives `taken`."""
    stem = gerund.removesuffix("ing")
    if stem == gerund or not stem:
        return gerund
    for verb in (stem, stem + "e", stem[:-1], stem[:-1] + "ie"):
        if verb and _irregular(verb) and present_participle(verb) == gerund:
            return past_participle(verb)
    if len(stem) == 2 and stem[1] == "y":
        return stem[0] + "ied"
    return stem[:-1] + "ied" if _ends_after_consonant(stem, "y") else stem.removesuffix("e") + "ed"


def comparative(adjective: str) -> str:
    return _with_e_suffix(adjective, "er")


def superlative(adjective: str) -> str:
    return _with_e_suffix(adjective, "est")


_SMALL_NUMBERS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
"""
_UNITS = _SMALL_NUMBERS.split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))


def number_in_words(number: int, american: bool = False) -> str:
    if number < 0:
        return "minus " + number_in_words(-number, american)
    if number < 20:
        return _UNITS[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_UNITS[units]}" if units else "")
    size, scale = next(each for each in _SCALES if number >= each[0])
    count, rest = divmod(number, size)
    words = f"{number_in_words(count, american)} {scale}"
    if not rest:
        return words
    joiner = ", " if rest >= 100 else " " if american else " and "
    return words + joiner + number_in_words(rest, american)
