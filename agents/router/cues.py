"""The turns of English phrase that tell one kind of message from another, in any line of business."""

import re

from agents.router.words import content_stems, words_of


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


GREETING = _cue(r"^\W*(hi|hello|hey|help|good (morning|afternoon|evening)|what can you do)( there)?\W*$")
THANKS = _cue(r"^\W*((ok(ay)?|great|thanks?( you)?|cheers|bye|goodbye|that'?s all|a lot|very much)\W*)+$")
SUPPOSING = _cue(r"\b(what if|suppose|supposing|hypothetically)\b")
FOLLOWS_ON = _cue(
    r"^\W*(and|add|but|also|now|then|ok(ay)?|sorry|actually|oops|no\b|make (it|that)|same|with|without|for)\b"
    r"|\b(what|how) (about|if)\b|\b(instead|i meant?|suppose)\b"
)
CORRECTS = _cue(r"\b(sorry|actually|oops|i meant?|make (it|that)|not \d+)\b")
HOW_MUCH = _cue(r"\b(how much|payout|what do (we|you) pay)\b")
NEW_CALLER = _cue(r"\b(new|next|another|different) (caller|customer|call)\b")
BY_PHONE = _cue(r"\b(on|over|by) (the )?(phone|line)\b")
ADDS = _cue(r"\b(add|adding|also|another|plus|as well)\b")
WHY = _cue(
    r"^\W*(but )?(why( not| is that| so)?|how come|explain( that)?|what would (change|alter) (that|it|this))\W*$"
)
ON_WORDING = _cue(
    r"\bhow (do|does|can|should|would) (i|we|you|one|he|she|they|a \w+|the \w+) (?!get\b|handle\b|respond\b|deal\b)"
    r"|\bhow to\b|\bwhat (does|do) .*\bmean\b|\bmeant by\b|\bdefin(e|es|ed|ition)\b|\bcounts as\b"
    r"|\b(wording|clause|policy|document|conditions) says?\b|\b(which|what) (documents|papers|clause|section)\b"
)
COMPLAINS = _cue(r"\b(complain\w*|next best action|unhappy|dissatisfied|angry|furious|fed up)\b")
NO_COMPLAINT = _cue(r"\b(no|not|not a|n't) (complain\w*|unhappy|angry)\b")
QUOTE = _cue(r"\b(quotes?|quotation)\b")
ASKS_WHAT = _cue(r"^\W*(what|when|where|who|how (long|soon|often|many))\b")
YES_OR_NO = _cue(r"(^|[.,?]\s*)(am|is|are|was|does|do|can|will|would|may)\b")
ASKS_IF = _cue(r"\b(is|are|was|am|does|do|can|will)\b")
ASKS_WHY = _cue(r"\bwhy\b")
ON_CLAIMS = _cue(
    r"\bstatus\b.*\bclaims?\b|\bclaims?\b.*\b(status|history)\b"
    r"|\b(list|show|any|open|recent|past|what|which|many)\b.{0,30}\bclaims\b"
    r"|\b(my|his|her|their|s) claims\b|^\W*claims\b|\bclaims\W*$|\bclaims (for|of)\b"
    r"|\b(where is|happening with|happened to|update on|progress of) .*\bclaim\b"
    r"|\bhas .*\bclaim\b.* been (paid|settled|approved|accepted)\b"
)
ON_CUSTOMER = _cue(
    r"^\W*(find|look ?up|who('?s| is)|open|show( me)?( the)? customer|tell me about customer|search for)\b"
    r"|\b(which|what|list|show)\b.{0,20}\bpolicies\b|\bcustomer (details|record|profile)\b"
)
RECORD_WORDS = content_stems(words_of("customer client caller policy claim id number name called calling"))
ORDINALS = ("first", "second", "third", "fourth", "fifth")
