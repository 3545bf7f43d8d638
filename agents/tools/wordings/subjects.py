"""Says what a provision is about: its subject in a few words, the terms that it lists, and its exception."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from agents.tools.wordings import cues
from agents.tools.wordings.provisions import Provision
from datamgr.documents.index.terms import terms_of
from datamgr.documents.parsing.citing import Text
from datamgr.documents.search.trade_terms import everyday_words

_LONGEST_SUBJECT, _LONGEST_TERM, _LONGEST_MEANING = 14, 4, 180
_MOST_TERMS, _MOST_LISTED_TERMS, _MOST_MEANINGS = 14, 80, 4
_RARE, _RARE_IN_A_TITLE = 0.012, 0.035
"""The largest share of a document's paragraphs that may hold a word, if that word is to tell one clause from others."""

_OPENS_A_CLAUSE = re.compile(
    r"^(?:\W|or\b|consequent upon\b|any\b|all\b|the\b|an?\b|for\b|of\b|on\b|to\b|in respect of\b|kind of\b|type of\b"
    r"|(?:medical )?(?:expenses?|costs?|charges?|claims?|loss(?:es)?|treatments?)(?: or damage)?,?"
    r"(?: (?:incurred|related|relating|arising|caused|resulting|directly|or indirectly|due|necessitated))*"
    r" (?:to(?:wards)?|for|on|from|out of|by)\b)+",
    re.IGNORECASE,
)
_ENDS_A_SUBJECT = re.compile(
    rf"[.;:(](?:\s|$)|\s\(|{cues.EXCEPT.pattern}|{cues.CAPS.pattern}|\bsubject to\b|\bincluding\b"
    r"|\b(?:shall|will|is|are) (?:be |not )?(?:excluded|covered|payable|insured)",
    re.IGNORECASE,
)
_BETWEEN_TERMS = re.compile(
    r"[,;:/|()\n]|\.(?:\s|$)|\s[-–]\s|\b(?:and|or|including|includes?|such as|but not limited to|like|means|viz|etc)\b",
    re.IGNORECASE,
)
_A_NUMBERED_START = re.compile(r"^\(?(?:[a-z]|[ivx]+|\d+)[.)]\s+", re.IGNORECASE | re.MULTILINE)
_AN_AMOUNT_ON = re.compile(r"^\W*(?:rs\.?|inr|chf)? ?[\d,.]+ (?:on|for) ", re.IGNORECASE)


class Subject(NamedTuple):
    name: str
    """What the clause is about, as words that can follow "about"."""
    terms: Sequence[str]
    """The things that the clause lists, in its own words."""
    meanings: Sequence[str]
    """Plain sentences, one of which is true of a claim that falls under the clause."""
    exception: str = ""
    """The words by which the clause takes some cases back out, such as "unless caused by an accident"."""
    everyday: Sequence[str] = ()
    """What callers say for the trade's terms in it."""


@lru_cache(maxsize=4096)
def subject_of(text: Text, provision: Provision) -> Subject:
    words = cues.without_codes(_A_NUMBERED_START.sub("", provision.words).replace("\n", " ; "))
    name = _name(provision, words)
    if " " not in name and not provision.title and provision.role == "exclusion" and not _is_rare(text, name, _RARE):
        # One common word, as in "treatment other than allopathy", says nothing without what follows it.
        name = _lowered(" ".join("".join(cues.sentences(words)[:1]).split()[:_LONGEST_SUBJECT])).strip(" .,;:")
    listed = _listed(provision) if provision.role == "waiting_period" else []
    if listed:
        terms = [term for entry in listed for term in _terms(text, entry, _RARE_IN_A_TITLE)]
        terms = _distinct(terms)[:_MOST_LISTED_TERMS]
        return Subject(name, terms, _meanings(terms) or _meanings([name]), everyday=_everyday(text, terms))
    abbreviations = re.findall(r"\(([A-Z]{2,6})\)", provision.title)
    terms = [*_terms(text, name, _RARE_IN_A_TITLE), *abbreviations]
    if provision.role == "exclusion":
        terms += (term for sentence in _stating(words) for term in _terms(text, sentence, _RARE))
    exception = _exception(words) if provision.role == "exclusion" else ""
    terms = _distinct(terms)[:_MOST_TERMS]
    is_rare = provision.role == "exclusion"
    everyday = _everyday(text, [name, *terms]) if is_rare else _everyday(text, [name], rare=1)
    return Subject(name, terms, _meanings([name]), exception, everyday)


def _everyday(text: Text, names: Sequence[str], rare: float = _RARE_IN_A_TITLE) -> list[str]:
    """What callers say for the terms among these names. A term that the whole document uses would tell nothing."""
    terms = everyday_words("; ".join(names))
    words = (word for term, own in terms.items() if _is_rare(text, term, rare) for word in own)
    return [word for word in dict.fromkeys(words) if word not in names][:_MOST_LISTED_TERMS]


def _name(provision: Provision, words: str) -> str:
    """The clause's heading, or else the first words in which it names something."""
    if provision.title:
        title = re.sub(
            r"(?i)coverage \w [–-] |^(?:sub-?)?limits? (?:for|on) |\s*\([^)]*\)?|[\"“”*]", "", provision.title
        )
        return _lowered(re.sub(r"\s*/\s*", " or ", title))
    opening = _AN_AMOUNT_ON.sub("", "".join(cues.sentences(words)[:1]))
    cue = cues.EXCLUDES.search(opening) or cues.COVERS.search(opening)
    before, after = (opening[: cue.start()], opening[cue.end() :]) if cue else (opening, "")
    is_passive = cue is None or re.match(r"(?i)is|are|be", cue[0])
    rest = before if is_passive else re.sub(r"^\w*", "", after)
    rest = re.sub(r"[\"“”*]", "", _OPENS_A_CLAUSE.sub("", rest))
    named = _ENDS_A_SUBJECT.split(rest)[0].split()[:_LONGEST_SUBJECT]
    if not named or cues.is_generic(" ".join(named)) or named[0] == "following":
        rest = rest.partition(";")[2] or " ".join(cues.sentences(words)[1:])
        if provision.role == "exclusion" and rest.strip(" ;"):
            return _name(provision, re.sub(r"\s*;[\s;]*", ", ", rest.strip(" ;")))
        return _name(provision.within, "") if provision.within and provision.within.title else "the insured event"
    return f"{provision.lead_in} {_lowered(' '.join(named))}".replace('"', "").strip(" ,;:")


def _lowered(words: str) -> str:
    """Lowers the capitals of a heading, and leaves those of an abbreviation."""
    is_shouted = words.isupper() and len(words) > 5
    return re.sub(r"[^\W\d_]+", lambda w: w[0] if w[0].isupper() and not is_shouted else w[0].lower(), words).strip()


def _listed(provision: Provision) -> list[str]:
    """The entries of the list or the table that a waiting period applies to."""
    lines = _A_NUMBERED_START.sub("", provision.words).splitlines()
    is_entry = (not line.rstrip().endswith(":") and not cues.WAITS.search(line) for line in lines)
    entries = [
        line for line, wanted in zip(lines, is_entry, strict=True) if wanted and ("|" in line or len(line) < 110)
    ]
    if len(entries) >= 2:
        return entries
    inline = re.search(r"(?i)(?:such as|namely|following[^:.]*:|listed[^:.]*:)([^.]+)", provision.words)
    return [inline[1]] if inline else []


def _stating(words: str) -> Iterator[str]:
    """The sentences of an exclusion, up to the first that takes something back."""
    for sentence in cues.sentences(words):
        if cues.EXCEPT.match(sentence) or (cues.COVERS.match(sentence) and not cues.EXCLUDES.search(sentence)):
            return
        yield re.split(r"(?i)\bthat does not\b|\bwhich does not\b", sentence)[0]
        if cues.EXCEPT.search(sentence) or re.search(r"(?i)\bconditions:", sentence):
            return


def _affirmed(sentence: str) -> str:
    """A sentence without its exceptions."""
    return cues.EXCEPT.split(re.sub(rf"(?i)\((?:{cues.EXCEPT.pattern}|not\b)[^)]*\)", "", sentence))[0]


def _exception(words: str) -> str:
    found = re.search(r"(?i)\b(?:unless|except)\b(?! as\b)[^.;)]*", " ".join(cues.sentences(words)[:2]))
    return " ".join(found[0].replace('"', "").split()[:25]).rstrip(",:") if found else ""


def _terms(text: Text, words: str, rare: float) -> Iterator[str]:
    """The short phrases among some words that hold a word which is rare in the document."""
    for piece in _BETWEEN_TERMS.split(cues.EXCLUDES.sub(",", _affirmed(words))):
        term = _lowered(re.sub(r"[\"“”*]", "", _OPENS_A_CLAUSE.sub("", piece)))
        is_short = len(terms_of(term)) <= _LONGEST_TERM and len(term.split()) <= _LONGEST_TERM + 2
        is_whole = bool(terms_of(term.rpartition(" ")[2]))  # One that ends in "by" or "for" was cut off.
        if is_short and is_whole and not cues.is_generic(term) and _is_rare(text, term, rare):
            yield term


def _is_rare(text: Text, term: str, share: float) -> bool:
    counts, most = _paragraphs_with(text), max(3, share * len(text.blocks))
    return any(counts[stem] <= most for stem in terms_of(term) if len(stem) > 2 and stem.isalpha())


@lru_cache(maxsize=64)
def _paragraphs_with(text: Text) -> Counter[str]:
    return Counter(stem for block in text.blocks for stem in set(terms_of(block.text)))


def _distinct(terms: Sequence[str]) -> list[str]:
    return list({tuple(terms_of(term)): term for term in terms}.values())


def _meanings(names: Sequence[str]) -> list[str]:
    """Sentences that say "This is about a, b or c", as few as will hold the names."""
    groups: list[list[str]] = []
    for name in (name[:_LONGEST_MEANING] for name in names):
        if groups and len(", ".join([*groups[-1], name])) <= _LONGEST_MEANING:
            groups[-1].append(name)
        else:
            groups.append([name])
    listed = (" or ".join(filter(None, [", ".join(group[:-1]), group[-1]])) for group in groups[:_MOST_MEANINGS])
    return [f"This is about {some}." for some in listed]
