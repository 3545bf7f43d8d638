"""The turns of English phrase that tell one kind of message from another, in any line of business."""

import re

from agents.router.words import content_stems, words_of


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


GREETING = _cue(r"^\W*(hi|hello|hey|help|bonjour|(good )?(morning|afternoon|evening)|what can you do)( there)?\W*$")
THANKS = _cue(r"\b(thanks?|cheers|bye|goodbye|merci|that'?s all)\b|^\W*(ok(ay)?|great)\W*$")
SUPPOSING = _cue(r"\b((what|and|but) if|suppose|supposing|hypothetically|et si)\b")
FOLLOWS_ON = _cue(
    r"^\W*(and|add|but|also|now|then|ok(ay)?|sorry|actually|oops|no\b|make (it|that)|same|with|without|for|oh"
    r"|remove|drop|leave out|take off|include|back to|only|if|at|et si)\b"
    r"|\b(what|how) (about|if)\b|\b(instead|i meant?|suppose|actually)\b"
)
CORRECTS = _cue(r"\b(sorry|actually|oops|i meant?|make (it|that)|not \d+)\b")
HOW_MUCH = _cue(
    r"\b(how much|pay ?out|amount|our share|settlement|reimburse\w*)\b|\btotal\W*$"
    r"|\bwhat('?s| \w+)?( \w+){0,3} (pay|paid|payable|get|owe|receive|due|give|settled?)\b"
)
NEW_CALLER = _cue(r"\b(new|next|another|different) (caller|customer|call)\b")
SOMEBODY_ELSE = _cue(r"\b(neighbou?r|friend|colleague) (wants|asks|is asking|would like|also|too|has the same)\b")
A_FULL_NAME = re.compile(r"(?:^|\b(?:[Cc]ustomer|[Cc]aller|[Mm]rs?|[Mm]s|[Aa]nd|about) )([A-Z][a-z]+) ([A-Z][a-z]+)\b")
BY_PHONE = _cue(r"\b(on|over|by) (the )?(phone|line)\b")
ADDS = _cue(r"\b(add|adding|also|another|plus|as well|include|including)\b")
REMOVES = _cue(r"\b(remove|drop|exclude|without|minus|(leave|take) ((\w+ ){0,2})?(out|off))\b")
WHY = _cue(
    r"^\W*((but|and|ok|so)\W+)?(why( not| so| no| is(n'?t)? (that|it|this)( not)?( \w+)?| not \w+)?"
    r"|how come|pourquoi( pas)?"
    r"|explain( that| why)?|what('?s| is) the reason|what (would|could|will|can) (change|alter) (that|it|this|the \w+)"
    r"|what would (it take|have to|need to|make it)\b.*)\W*$"
)
ON_WORDING = _cue(
    r"\bhow (do|does|can|should|would) (i|we|you|one|he|she|they|a \w+|the \w+) (?!get\b|handle\b|respond\b|deal\b)"
    r"|\bhow to\b|\bwhat (does|do) .*\bmean\b|\bmeant by\b|\bdefin(e|es|ed|ition)\b|\bcounts? as\b"
    r"|^\W*(can you |please )?explain\b"
    r"|\b(wording|clause|policy|document|conditions) says?\b|\b(which|what) (documents|papers|clause|section)\b"
)
ON_THE_TERMS = _cue(
    r"\b(mean by|meant by|defin(e|es|ed|ition)|counts? as|(small|fine) print|the wording|read (me|out))\b"
    r"|\bhow (is|are) .*\b(worked out|calculated|applied)\b|^\W*(how to\b|what('s| is) an? [\w-]+( [\w-]+)?\W*$)"
)
"""Plainer than ON_WORDING, and enough even beside a word of the rules."""
AROUND_A_TERM = _cue(r"\b(explain|define|meant? by|meaning of|read (me|out)|(small|fine) print|wording|booklet)\b")
COMPLAINS = _cue(
    r"\b(complain(s|ed|ing)?|(?<!on a )complaint|next best action|unhappy|not happy|dissatisfied|angry|furious|fed up"
    r"|upset|annoyed|disgrace\w*|unacceptable|appalling|rip[- ]?off|what (can|do|should) (i|we) offer)\b"
)
NO_COMPLAINT = _cue(r"\b(no|not|not a|n't) (complain\w*|unhappy|angry)\b")
QUOTE = _cue(r"\b(quotes?|quotation)\b")
ASKS_WHAT = _cue(r"^\W*(what|when|where|who|how (long|soon|often|many))\b")
YES_OR_NO = _cue(r"(^|[.,?]\s*)(am|is|are|was|does|do|can|will|would|may)\b")
ON_A_CLAIMS_RULING = _cue(
    r"\b(why|covered|(will|would|should|do) (we|you) pay|how much (will|would|should) (\S+ )?(get|receive|be paid))\b"
)
ON_CLAIMS = _cue(
    r"\bstatus\b.*\bclaims?\b|\bclaims?\b.*\b(status|history)\b"
    r"|\b(list|show|any|open|recent|past|what|which|many)\b.{0,30}\bclaims\b"
    r"|\b(my|his|her|their|s) claims\b|^\W*claims\b|(?<!\d )(?<!no )\bclaims\W*$|\bclaims (for|of)\b"
    r"|\b(where is|happening with|happened to|update on|progress of) .*\bclaim\b"
    r"|\bhas .*\bclaim\b.* been (paid|settled|approved|accepted)\b|\bclaim\b.*\bany (update|news)\b"
)
ON_CUSTOMER = _cue(
    r"^\W*(find|look ?up|who('?s| is)|open|show( me)?( the)? customer|tell me about customer|search for)\b"
    r"|\b(which|what|list|show)\b.{0,20}\bpolicies\b|\bcustomer (details|record|profile)\b"
    r"|\b(any|open|previous|past|earlier) complaints\b|\b(does|did|has) @customer (have|hold|got)\b|\bpull up\b"
)
COMPARES = _cue(
    r"\b(compar\w+|versus|vs|(plans|policies|products|levels) differ|cheap(er|est)|dearer"
    r"|side by side|stacks? up|lowest (premium|price|rate)|least expensive|costs? (the )?least|better off)\b"
    r"|\b(which|what) (\w+ ){0,3}(plans?|polic(y|ies)|products?|levels?|options?|ones?)\b.*"
    r"\b(best|better|most|least|\w{3,}est|fits?|covers?|includes?)\b"
)
CHEAPER = _cue(r"\b(cheaper|less expensive|lower[- ]priced|costs? less)\b")
BY_PRICE = _cue(r"\b(cheap\w*|dearer|expensive|cost\w*|price\w*|premium|budget|afford)\b")
THE_OTHERS = _cue(r"\b(others?|rest|all|any|anything|alternatives?)\b")
BEFORE_BUDGET = _cue(
    r"\b(?P<plain>budget\b( \w+){0,2}|afford|cheaper than|(spend|pay) (at most|up to|only))\W*$"
    r"|\b(over|above|under|below|within|exceeds?|(less|more) than|max(imum)?|at most)\W*$"
)
_FEW = "[2-9]|two|three|four|five"
HOW_MANY = _cue(
    rf"\b(?P<count>{_FEW}) (cheapest|best|lowest)\b"
    rf"|\b(top|cheapest) (?P<after>{_FEW})\b(?! ?(l\b|lakh|day|week|year|month|adult|a\b))"
)
IN_GENERAL = _cue(r"^\W*(what('?s| is| are)|how long|when (is|are|does|do|can))\b")
ON_COVER = _cue(r"\b(covered|claimable|payable|payout|can (i|we|he|she|they) (still )?claim)\b")
OF_INTENT = {
    "decision": (ON_COVER,),
    "quote": (QUOTE,),
    "comparison": (COMPARES,),
    "next_best_action": (COMPLAINS,),
    "look_up": (ON_CLAIMS, ON_CUSTOMER),
    "wording": (ON_WORDING,),
    "small_talk": (GREETING, _cue(r"^\W*(ok\W+)?(bye|thanks?)\b[^?]{0,25}$")),
}
NEEDS_NO_FACT = {
    "quote": (_cue(r"\b(quotes?|quotation|premiums?)\b|\b(plans|policies|products|levels)\b"),),
    "next_best_action": (COMPLAINS, _cue(r"\b(offer|retain)\b")),
}
KINDS_OF_POLICY = content_stems(words_of("insurance policy"))
NEXT_REQUEST = _cue(
    r"(?<=\?)\s+|[.,;]?\s+(?=(?:and )?(?:also|separately|secondly)\b|and (?:what|how much|give|quote)\b)"
)
BETWEEN_PRODUCTS = _cue(r"\b(or|vs?|versus|than|between|compar\w+|differ\w*)\b")
OF_COVER = _cue(r"\s*(of )?(cover|si|sum)\b")
IN_ANY_NAME = content_stems(words_of("cover benefit claim policy payout decision check rule level"))
ON_PRICE = _cue(r"\b(quot\w+|premiums?|prices?)\b")
SOMEBODY_IS = _cue(r"\b(i(['’]| a)m|s?he(['’]| i)s) \d")
A_NUMBER = _cue(r"\b\d")
NO_REPLY = (_cue(r"\?"), ASKS_WHAT, ON_WORDING, THANKS, GREETING)
"""A message with one of these is no failed reply to a question."""
RECORD_WORDS = content_stems(
    words_of("customer client caller policy claim id number name called calling mr mrs ms dr holder")
)
ORDINALS = ("first", "second", "third", "fourth", "fifth")
