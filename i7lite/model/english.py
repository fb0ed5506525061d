"""How English words inflect."""

from __future__ import annotations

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


# The past tense, and then the past participle if it differs. Inform has "swam" for both.
_IRREGULAR_VERBS = _pairs("""
    abide:abode alight:alit arise:arose/arisen awake:awoke/awoken be:was/been bear:bore/borne
    beat:beat/beaten become:became/become befall:befell/befallen beget:begot/begotten
    begin:began/begun behold:beheld bend:bent beseech:besought beset:beset bet:bet
    betake:betook/betaken bid:bid bind:bound bite:bit/bitten bleed:bled blow:blew/blown
    break:broke/broken breed:bred bring:brought broadcast:broadcast build:built burst:burst
    buy:bought cast:cast catch:caught choose:chose/chosen cling:clung come:came/come cost:cost
    creep:crept cut:cut deal:dealt dig:dug do:did/done draw:drew/drawn drink:drank/drunk
    drive:drove/driven dwell:dwelt eat:ate/eaten fall:fell/fallen feed:fed feel:felt fight:fought
    find:found flee:fled fling:flung fly:flew/flown forbid:forbade/forbidden forecast:forecast
    forego:forewent/foregone foresee:foresaw/foreseen foretell:foretold forget:forgot/forgotten
    forgive:forgave/forgiven forsake:forsook/forsaken forswear:forswore/forsworn
    freeze:froze/frozen get:got give:gave/given go:went/gone grind:ground grow:grew/grown
    hang:hung have:had hear:heard hew:hewed/hewn hide:hid/hidden hit:hit hold:held hurt:hurt
    inlay:inlaid input:input keep:kept kneel:knelt know:knew/known lay:laid lead:led leave:left
    lend:lent let:let lie:lay/lain light:lit lose:lost make:made mean:meant meet:met
    mow:mowed/mown partake:partook/partaken pay:paid put:put quit:quit read:read rend:rent rid:rid
    ride:rode/ridden ring:rang/rung rise:rose/risen run:ran/run saw:sawed/sawn say:said
    see:saw/seen seek:sought sell:sold send:sent set:set sew:sewed/sewn shake:shook/shaken
    shear:shore/shorn shed:shed shine:shone shoe:shod shoot:shot show:showed/shown
    shrink:shrank/shrunk shut:shut sing:sang/sung sink:sank/sunk sit:sat slay:slew/slain
    sleep:slept slide:slid sling:slung slink:slunk slit:slit smite:smote/smitten sow:sowed/sown
    speak:spoke/spoken speed:sped spend:spent spin:spun spit:spat split:split spread:spread
    spring:sprang/sprung stand:stood steal:stole/stolen stick:stuck sting:stung stink:stank/stunk
    strew:strewed/strewn stride:strode/stridden strike:struck string:strung strive:strove/striven
    swear:swore/sworn sweep:swept swell:swelled/swollen swim:swam swing:swung take:took/taken
    teach:taught tear:tore/torn tell:told think:thought throw:threw/thrown thrust:thrust
    tread:trod/trodden underlie:underlay/underlaid
    wake:woke/woken waylay:waylaid wear:wore/worn weave:wove/woven wed:wed
    weep:wept wet:wet win:won wind:wound wring:wrung write:wrote/written
""")
_VERB_PREFIXES = ("mis", "out", "over", "pre", "re", "un", "under", "up", "with")
_REGULAR_DESPITE_PREFIX = ("relay", "reside", "repeat", "resent", "prefer")

# Longer words whose last syllable is stressed, or whose last letter doubles in British spelling.
_DOUBLING = """
    abet abhor acquit admit allot annul babysit befit beget begin beset cancel channel commit compel
    concur confer control counsel defer deter dial dispel duel emit enrol entrap equal equip excel
    expel forbid forget format fuel fulfil handicap impel incur infer input kidnap label level
    marvel model occur omit outwit patrol pedal permit prefer program propel quarrel rebel recur
    refer regret remit repel rival shovel signal submit total transfer transmit travel tunnel
    unravel unplug unwrap unzip upset worship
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
    return not any(letter in "aeiouy" for letter in word[1:-2].replace("u", "", "qu" in word)) and (
        word[0] not in _VOWELS
    )


def _with_e_suffix(word: str, suffix: str) -> str:
    """Add `ed`, `er` or `est`."""
    if word.endswith("e"):
        return word + suffix[1:]
    if _ends_after_consonant(word, "y"):
        return word[:-1] + "i" + suffix
    return word + word[-1] * _doubles_last_letter(word) + suffix


def third_person(verb: str) -> str:
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    return verb + "es" if verb.endswith("z") else _with_s(verb)


def past(verb: str) -> str:
    forms = _irregular(verb)
    return forms[0] if forms else _with_e_suffix(verb, "ed")


def past_participle(verb: str) -> str:
    forms = _irregular(verb)
    return forms[-1] if forms else _with_e_suffix(verb, "ed")


def present_participle(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if verb.endswith("e") and verb != "be" and not verb.endswith(("ee", "oe", "ye", "singe")):
        return verb[:-1] + "ing"
    return verb + verb[-1] * _doubles_last_letter(verb) + "ing"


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
