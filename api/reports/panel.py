"""Writes a panel's transcript as HTML, Markdown, a tree or JSON. The outcome always comes first."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from agents.panel.transcript import Message, Transcript
from api.reports.render import render
from engine.facts.values import spoken


def marked(text: str, figures: Sequence[str]) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is a figure that has no source."""
    either = "|".join(map(re.escape, sorted(figures, key=len, reverse=True)))
    pieces = re.split(rf"(?<![\d#])(?<!\d[.,])({either})(?![.,]?\d)", text) if figures else [text]
    return [(piece, bool(number % 2)) for number, piece in enumerate(pieces)]


def threaded(messages: Sequence[Message], parent: int | None = None, depth: int = 0) -> Iterator[tuple[int, Message]]:
    """Yields each message with its depth, below the first message that it answers."""
    for message in messages:
        if next(iter(message.replies_to), None) == parent:
            yield depth, message
            yield from threaded(messages, message.number, depth + 1)


def as_html(transcript: Transcript) -> str:
    by_number = {message.number: message for message in transcript.messages}
    answers = Counter((m.persona, by_number[number].persona) for m in transcript.messages for number in m.replies_to)
    passages = list(dict.fromkeys(passage for message in transcript.messages for passage in message.passages))
    thread = list(threaded(transcript.messages))
    return render(
        "panel.html",
        panel=transcript,
        by_number=by_number,
        thread=thread,
        answers=answers,
        passages=passages,
        marked=marked,
    )


def as_markdown(transcript: Transcript) -> str:
    lines = ["# Panel", "", *(f"> {line}" for line in transcript.prompt.splitlines()), "", "## Outcome", ""]
    lines += [line for part in _outcome(transcript) for line in (part, "")]
    lines.append("## Discussion")
    for message in transcript.messages:
        lines += ["", f"### {_heading(message)}", "", *(f"> {line}" for line in _words(message).splitlines()), ""]
        lines += [f"- {source}" for source in dict.fromkeys(passage.source for passage in message.passages)]
    return _printable(re.sub(r"<|(?<=\])\(", r"\\\g<0>", "\n".join(lines)))


def as_tree(transcript: Transcript) -> str:
    lines = [*_outcome(transcript), ""]
    for depth, message in threaded(transcript.messages):
        indent = "   " * depth
        lines += [
            f"{indent}{'└─' if depth else '●'} {_heading(message)}",
            *(f"{indent}   {line}" for line in _words(message).splitlines()),
        ]
    return _printable("\n".join(lines))


def _outcome(transcript: Transcript) -> Iterator[str]:
    outcome = transcript.outcome
    yield outcome.headline
    if transcript.status != "done":
        yield "The discussion is incomplete."
    yield from (f"{spoken(one.decision).capitalize()}, ruling {one.ruling_id}: {one.told}" for one in outcome.verdicts)
    yield from outcome.facts
    for vote in outcome.votes:
        dissent = " (dissent)" if vote in outcome.dissent else ""
        told = f"{spoken(vote.vote)}{dissent}" if vote.vote else "no valid vote"
        yield f"{vote.persona}: {told}. {_flagged(' '.join(vote.reason.split()), vote.unsourced)}".strip()
    yield from transcript.notes


def _heading(message: Message) -> str:
    parts = [f"#{message.number} {message.persona}", "closing" if message.is_goal else f"round {message.round}"]
    parts += [f"answers #{number}" for number in message.replies_to]
    if not message.error:
        parts.append(f"{message.support:.0%} supported")
    return ", ".join(parts)


def _words(message: Message) -> str:
    return message.error or _flagged(message.text, message.unsourced)


def _flagged(text: str, figures: Sequence[str]) -> str:
    return "".join(f"{piece} [no source]" if is_marked else piece for piece, is_marked in marked(text, figures))


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text) + "\n"


FORMS: Mapping[str, Callable[[Transcript], str]] = {
    "markdown": as_markdown,
    "json": lambda transcript: transcript.model_dump_json(indent=2) + "\n",
    "html": as_html,
    "tree": as_tree,
}
