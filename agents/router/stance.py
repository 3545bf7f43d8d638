"""Tells whether a message says that a thing is so, says that it is not, or only brings it up."""

import re
from collections.abc import Sequence
from typing import Literal

from agents.router.words import ARTICLES, FILLERS, NEGATORS, Word, is_event, word_set, words_of
from engine.facts.fact import Fact
from engine.facts.values import spoken

Stance = Literal["so", "not so", "open"]

_UNSURE = word_set("unsure unclear uncertain maybe perhaps possibly might suspects suspected")
_KNOWING = word_set("sure certain know knows idea remember recall say tell clear")
_FINDING_OUT = word_set("check checking confirm ask asking see out wonder wonders wondering")
_OF_COVER = word_set("covered cover covers claim claimable pay pays payable included counts eligible")
_ANSWERS = {"yes": True, "y": True, "yep": True, "no": False, "n": False, "nope": False, "none": False}
_LIGHT = FILLERS | word_set("any to get getting make file do it him them with of for yet still also")
_DENYING = re.compile(r"\b(den(y|ies|ied)( that)?|ruled out|(free|clear) (of|from)|lacks?|lacking)$")
_NOT_YET = re.compile(
    r"\b(will|going|about|needs?|needed|supposed|meant|due|wants?|plans?|planning|intends?|should|must|getting"
    r"|forgot|forgotten|failed|refus\w+( to \w+)?|told|advised|asked|waiting|awaiting|(has|have) (yet )?to)$"
)
_ENDED = re.compile(r"(expired|lapsed|void|voided|invalid|ended|r[au]n out|ruled out|not valid|no longer)\b")
_UNSETTLED = re.compile(r"(unknown|unclear|unconfirmed|pending|tbc|not (yet|known|confirmed|sure))\b")
_EXCEPT = re.compile(r"\W*(except|apart from|other than|aside from|bar)\b", re.IGNORECASE)
_OF_THE_FUTURE = re.compile(r"\b(may|might|will|would|going|want\w*|inten\w+|plan\w*|threat\w*)\b", re.IGNORECASE)
_LATER = re.compile(r"\b(tomorrow|tonight|soon|next (week\w*|month|year|\w+day)|in \S+ (days?|weeks?|months?) time)\b")
_WISHING = re.compile(r"\b(wants?|needs?)$")
_DONE_BY_SAYING = re.compile(r"(?<!police_)(complain|request|escalat|disput|appeal)")
"""A caller who tells us that they want to complain has complained."""
_OF_THE_PAST = re.compile(r"(was|were|did|has|have|had)\b", re.IGNORECASE)


def is_hedged(words: Sequence[Word], at: int) -> bool:
    """As in "not sure if it was a fire". In "not sure if a fire is covered", the fire is certain."""
    clause = [n for n, word in enumerate(words) if word.clause == words[at].clause]
    # "If" opens a clause of its own, so its hedge stands in the one before.
    start = max(0, clause[0] - 3) if words[clause[0]].text == "if" else clause[0]
    before = [word.text for word in words[start:at]]
    if _UNSURE.intersection(before[-5:]) or before[-2:] in (["may", "be"], ["could", "be"], ["may", "have"]):
        return True
    if not (asks := [n for n, text in enumerate(before) if text in ("if", "whether")]):
        return False
    lead = set(before[: asks[-1]][-3:])
    is_unknown = bool(lead & _FINDING_OUT or (lead & _KNOWING and lead & NEGATORS))
    return is_unknown and not any(words[n].text in _OF_COVER for n in clause)


def stance_on(fact: Fact, text: str, first: int, last: int, *, negated: bool) -> Stance:
    """For the words of a yes or no, from `first` to `last`. `negated` is what a plain "not" nearby has made of them."""
    words = words_of(text)
    before = [word.text for word in words[:first] if word.clause == words[first].clause]
    after = " ".join(w.text for w in words[last + 1 :] if w.clause == words[last].clause and w.text not in FILLERS)
    if is_hedged(words, first) or _UNSETTLED.match(after):
        return "open"
    if negated:
        return "open" if _EXCEPT.match(text, words[last].end) else "not so"
    if _ENDED.match(after) or _is_led_by(_DENYING, before) or _is_out_of(before):
        return "not so"
    if _DONE_BY_SAYING.search(fact.name) and _is_led_by(_WISHING, before):
        return "so"
    is_a_deed = is_event([*words[first : last + 1], *words_of(spoken(fact.name))])
    is_a_deed = (is_a_deed or bool(_OF_THE_PAST.match(fact.question))) and not _OF_THE_FUTURE.search(
        f"{spoken(fact.name)} {fact.question}"
    )
    ending = _present_ending(words[first : last + 1], fact) if is_a_deed else None
    if ending and _LATER.match(after):
        return "not so"
    if ending == "s":
        return "open"
    # "Will" opens a question, and elsewhere tells of the future.
    return (
        "open" if is_a_deed and _is_led_by(_NOT_YET, before[before[:1] == ["will"] and "be" not in before :]) else "so"
    )


def ticked(text: str, spans: Sequence[tuple[int, int]]) -> dict[int, bool]:
    """The answers of a checklist, as in "abroad? no" and "locked no alarm yes", by the start of each span."""
    words, starts, answers = words_of(text), {first for first, _ in spans}, {}
    for first, last in sorted(spans, reverse=True):
        if last + 1 == len(words) or (answer := _ANSWERS.get(words[last + 1].text)) is None:
            continue
        mark, rest = text[words[last].end : words[last + 1].start].strip(), last + 2
        stands_alone = rest == len(words) or words[rest].clause != words[last + 1].clause
        is_followed = rest in answers or (answer and words[last + 1].text != "y" and rest in starts)
        if mark in ("", "?", ":", "-", "–", "=") and (stands_alone or is_followed or (answer and not mark)):
            answers[first] = answer
    return answers


def _present_ending(said: Sequence[Word], fact: Fact) -> str | None:
    """For trip_started, "my trip starts on the 5th" tells of a plan. A word that the analyst listed stands."""
    done = {word.text for word in words_of(spoken(fact.name)) if is_event([word])}
    listed = {word.text for phrase in (*fact.also, *fact.words.get("yes", ())) for word in words_of(phrase)}
    forms = {word[:cut] + ending: ending for word in done for cut in (-1, -2) for ending in ("s", "ing")}
    return next((forms[word.text] for word in said if word.text in forms.keys() - listed), None)


def _is_led_by(cue: re.Pattern[str], before: Sequence[str]) -> bool:
    """Only small words may stand between."""
    for end in range(len(before), 0, -1):
        if cue.search(" ".join(before[max(0, end - 3) : end])):
            return True
        if before[end - 1] not in _LIGHT:
            return False
    return False


def _is_out_of(before: Sequence[str]) -> bool:
    """As in "it is out of warranty", and unlike "it fell out of an open window"."""
    told = [text for text in before[:-2] if text not in ARTICLES][-1:]
    return list(before[-2:]) == ["out", "of"] and not is_event(words_of(" ".join(told)))
