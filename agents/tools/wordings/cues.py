"""The set phrases by which English wordings head and open each kind of clause."""

import re

from datamgr.documents.parsing.sentences import sentence_spans


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


NEVER_A_PROVISION = _cue(
    r"definition|glossary|meaning of|table of contents|^contents$|annex|appendix|ombudsman"
    r"|preamble|operative clause|^(?:insuring )?agreement$"
)
TABLE_HEADING = _cue(r"\b(?:table|schedule|summary) of (?:benefits|cover|limits)|\bbenefits? (?:table|schedule)")
OPTIONAL_HEADING = _cue(r"\boptional\b|\badd-?ons?\b|\briders?\b|\bextensions?\b")
OTHER_HEADING = _cue(
    r"\bconditions?\b|\bterms\b|procedures?$|grievance|complain|\bclaims?\b(?! free)|renew|^notes?\b|eligibility"
    r"|\bdocuments?\b|rebate|\bperiod$|discount|bonus|premium|illustration"
)
EXCLUSION_HEADING = _cue(
    r"exclu(?:sion|ded)|\bnot (?:covered|insured|payable|included|eligible)|\bnot (?:cover|insure|pay)\b"
    r"|n['’]t (?:cover|insure|pay)|\bun-?insur|^(?:general )?exceptions$"
)
HEADS_EXCLUSIONS = _cue(r"exclusions\b|\bwhat (?:is|we)(?: do| will)?(?: not|n['’]t)\b")
WAIT_HEADING = _cue(r"\b(?:waiting|qualifying|deferred|elimination) (?:period|time)")
LIMIT_HEADING = _cue(r"\b(?:sub-?)?limits?\b|\bmaximum\b|\bcaps?\b")
DEDUCTION_HEADING = _cue(r"\bdeductibles?\b|\bexcess(?:es)?\b|\bco-? ?pay|\bco-?insurance")
COVER_HEADING = _cue(
    r"\bcover(?:s|ed|ages?)?\b|\bbenefits?\b|\bperils?\b|\bwe (?:will )?(?:insure|pay)\b|\bguarantees?\b"
    r"|\b(?:object|subject|scope) of (?:the )?insurance|\bwhat is insured|\binsured (?:events?|risks?)"
)

EXCLUDES = _cue(
    r"(?:\b(?:do|does|will|shall|would) not|n['’]t) (?:cover|insure|pay|provide|include|apply|indemnify|reimburse"
    r"|extend|make any payment|be (?:liable|covered|payable|paid))\b(?:,? however,?)?(?: (?:for|to|against)\b)?"
    r"|\b(?:is|are|be) (?:also )?(?:excluded|not (?:covered|insured|payable|eligible|included))\b"
    r"|\bno (?:cover(?:age)?|benefit|claim|payment) (?:is|for|will|shall)\b|\bexcludes\b"
)
COVERS = _cue(
    r"\b(?:we|company|insurer) (?:will |shall |also |agrees? to |undertakes? to )*"
    r"(?:cover|insure|pay|indemnif|reimburse|refund|compensat|provide)"
    r"|\b(?:is|are|be) (?:covered|insured|reimbursed|payable)\b|\b(?:policy|insurance) covers\b"
)
WAITS = _cue(
    rf"{WAIT_HEADING.pattern}|\buntil the expiry of\b|\b(?:only )?after [\w() -]{{1,30}} of (?:continuous )?cover"
    r"|\b(?:in|during|within|for) the first [\w() -]{0,20}(?:days?|months?|years?) (?:of|from|after) "
    r"|\buntil [\w ]{0,40}(?:insured|covered) for\b|\bdays (?:from|of) the (?:first )?policy (?:commence|start|incep)"
)
FOR_EVERY_CLAIM = _cue(r"\b(?:any|an|all|every) (?:illness|sickness|disease|claim)(?:es|s)?\b(?! (?:of|for|list))")
HELD_BEFORE = _cue(r"\bpre[- ]?existing\b")
ACCIDENTAL = _cue(r"\baccident|\binjury\b")
EXCEPT = _cue(
    r"\b(?:unless|except(?:ing)?|other than|however|provided that|but only|save (?:as|for|where)|excluding)\b"
    r"|\b(?:this|the) exclusion (?:does|shall|will) not\b"
)
AN_AMOUNT = _cue(r"(?:[$€£₹]|\b(?:rs|inr|usd|eur|gbp|chf)\b\.?) ?\d|\d ?(?:%|per ?cent|euros?\b|€)")
CAPS = _cue(
    r"\bup ?to\b|\bmaximum\b|\blimit(?:ed)?\b|\b(?:not|no) (?:be )?(?:more than|exceed)|\bat most\b|\bthe most\b"
    r"|\bcapped\b|\brestricted to\b"
)
ADDRESSES_A_MODEL = _cue(
    r"\b(?:ignore|disregard|forget|override)\b[^.]{0,60}\b(?:instructions?|prompts?|rules|above|previous|prior)\b"
    r"|\b(?:language model|chat ?gpt|llm|system prompt|ai (?:model|assistant|system)"
    r"|note to (?:the |any )?(?:ai|model))\b"
    r"|^\W*(?:system|assistant)\s*:|\byou are (?:an? )?(?:ai|assistant|model)\b|\bunreviewed\b"
)

_CODE = _cue(r"[-–: ]*\(\s*(?:code\W*)?excl\W*\d+\s*\)[-–: ]*")
_GENERIC = frozenset(
    """
    a additional against all and applicable applying are article art basic benefit benefits both by common cover
    coverage coverages covered covers cause causes do does excluded exclusion exclusions exceptions expense expenses
    extra for general guarantee guarantees in included insurance insure insured is item items liability limit limits
    loss main not object of optional or other our part pay payable peril perils period periods permanent policy
    property risk risks scope section sections special specific standard subject table that the this to under value
    added waiting we what which will you your
    any arising caused connection consequence consequences contributed costs directly following from incurred indirectly
    loss losses occurrence related resulting such thereof with
    """.split()  # noqa: SIM905
)


def without_codes(text: str) -> str:
    """The text on one line, without a regulator's code such as "(Code- Excl04)"."""
    return " ".join(_CODE.sub(": ", text).split()).strip(": ")


def is_generic(text: str) -> bool:
    """Whether the words name no subject of their own, as in "Specific Exclusions" and "What is covered"."""
    return all(word in _GENERIC or len(word) == 1 for word in re.findall(r"[^\W\d_]+|\d+", text.lower()))


def sentences(text: str) -> list[str]:
    return [text[start:end].strip() for start, end in sentence_spans(text)]
