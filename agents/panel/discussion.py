"""Runs a panel round by round, and hands over the transcript after every message."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from uuid import uuid4

from agents.chat.desk import Desk
from agents.llm.errors import ModelError
from agents.llm.settings import HOW_TO_SET, ModelSettings
from agents.panel.case import case_of
from agents.panel.closing import by_the_rules, vote_in, with_votes
from agents.panel.grounding import support, unsourced
from agents.panel.personas import Persona
from agents.panel.shelf import Reach, Shelf
from agents.panel.speaker import Speaker
from agents.panel.transcript import Goal, Message, Passage, Transcript, Vote
from agents.tools.rulings.ruling import today
from engine.errors import InputError
from engine.facts.values import Value

MOST_ROUNDS, MOST_FAILURES, LONGEST_PROMPT = 10, 3, 8000


@dataclass(frozen=True)
class Brief:
    """What a panel is asked to discuss, by whom and for how long."""

    prompt: str
    personas: Sequence[Persona]
    reach: Reach
    rounds: int = 2
    """The number of rounds before the last one, in which each persona answers to the goal."""
    goal: Goal = "decision"
    seed: int | None = None
    facts: Mapping[str, Value] = field(default_factory=dict)
    ruling_id: str | None = None


class Discussion:
    """One run of a panel.

    Making it reads the references and rules on the case, so bad input is refused before any model is called.
    """

    def __init__(self, desk: Desk, brief: Brief, model: ModelSettings | None) -> None:
        if not 0 < len(brief.prompt.strip()) <= LONGEST_PROMPT:
            raise InputError(f"A prompt has from 1 to {LONGEST_PROMPT:,} characters.")
        if model is None or not all(persona.model or model.name for persona in brief.personas):
            raise InputError(f"A panel needs a model. {HOW_TO_SET}")
        self._brief = brief
        self._say = desk.composer().say
        self._today = today(desk.context.rulebook)
        self._shelves = {p.name: Shelf(p, desk.context.store.library, brief.reach) for p in brief.personas}
        products = [product for shelf in self._shelves.values() for product in shelf.products]
        case = case_of(desk, brief.prompt, products, brief.facts, brief.ruling_id)
        outcome = by_the_rules(desk.composer(), case.rulings)
        self.customer_id = case.request.subject.customer_id
        self._ruled = "\n".join([*(verdict.told for verdict in outcome.verdicts), *outcome.facts]) or outcome.headline
        self._speakers = {
            persona.name: Speaker(
                desk,
                case,
                replace(model, name=persona.model or model.name),
                self._say.prompt("panel", name=persona.name, case=brief.prompt, rulings=self._ruled),
            )
            for persona in brief.personas
        }
        seed = random.randrange(10**6) if brief.seed is None else brief.seed
        self.transcript = Transcript(
            id=str(uuid4()),
            prompt=brief.prompt,
            goal=brief.goal,
            seed=seed,
            personas=list(self._speakers),
            outcome=outcome,
        )

    def run(self, keep: Callable[[Transcript], None]) -> Transcript:
        """Holds the discussion. `keep` gets the transcript after each message, and once more at the end."""
        transcript, brief = self.transcript, self._brief
        try:
            for number, persona in self._turns():
                transcript.messages.append(self._speak(persona, number))
                keep(transcript)
                if sum(bool(message.error) for message in transcript.messages[-MOST_FAILURES:]) == MOST_FAILURES:
                    transcript.notes.append(f"It was stopped after {MOST_FAILURES} failures in a row.")
                    return transcript
            closing = [message for message in transcript.messages if message.is_goal]
            transcript.outcome.summary = [message.number for message in closing if not message.error]
            if transcript.outcome.kind == "recommendation" and brief.goal in ("decision", "consensus"):
                transcript.outcome = with_votes(transcript.outcome, [self._vote(message) for message in closing])
            transcript.status = "incomplete" if any(message.error for message in transcript.messages) else "done"
            return transcript
        finally:
            if transcript.status == "running":
                transcript.status = "incomplete"
            transcript.notes += [note for shelf in self._shelves.values() for note in shelf.notes]
            keep(transcript)

    def _turns(self) -> list[tuple[int, Persona]]:
        """Who speaks in which round, drawn by each persona's engagement.

        No round is silent, and everybody speaks in the last.
        """
        chance, personas, turns = random.Random(self.transcript.seed), self._brief.personas, []
        for number in range(1, self._brief.rounds + 1):
            speaking = [persona for persona in personas if chance.random() < persona.engagement]
            turns += [(number, persona) for persona in speaking or [max(personas, key=lambda p: p.engagement)]]
        return [*turns, *((self._brief.rounds + 1, persona) for persona in personas)]

    def _speak(self, persona: Persona, number: int) -> Message:
        """Has a persona speak in this round, and notes whom it answers and what its words rest on."""
        is_goal = number > self._brief.rounds
        speaker, shelf = self._speakers[persona.name], self._shelves[persona.name]
        said = [message for message in self.transcript.messages if not message.error]
        last_own = max((message.number for message in said if message.persona == persona.name), default=0)
        news = [message for message in said if message.number > last_own]
        drawn = shelf.draw(" ".join([self._brief.prompt[:600], *(message.text[:600] for message in news[-1:])]))
        prompt = self._prompt(persona, drawn, news, is_goal=is_goal)
        message = Message(
            number=len(self.transcript.messages) + 1,
            round=number,
            is_goal=is_goal,
            persona=persona.name,
            model=speaker.model.name,
        )
        try:
            message.text, message.tools = speaker.say(prompt)
        except ModelError as error:
            message.error = str(error)
            return message
        named = {int(found) for found in re.findall(r"#(\d{1,4})\b", message.text)}
        answered = [other.number for other in said if other.number in named and other.persona != persona.name]
        message.replies_to = answered or [other.number for other in news[-1:] if not is_goal]
        message.support, used = support(message.text, shelf.seen)
        message.passages = list(dict.fromkeys([*used, *drawn]))
        message.unsourced = self._unsourced(persona.name, message.text)
        return message

    def _prompt(self, persona: Persona, drawn: Sequence[Passage], news: Sequence[Message], *, is_goal: bool) -> str:
        """What a persona is told on its turn: its new passages, what was said since it last spoke, and its task."""
        parts = [f"[{passage.source}]\n{passage.text}" for passage in drawn]
        parts += [f"#{message.number} {message.persona}: {message.text}" for message in news]
        if is_goal:
            task = persona.goal_prompt or self._say.prompt(f"panel_{self._brief.goal}")
        else:
            task = persona.regular_prompt or ""
            if news:
                parts.append(self._say.prompt("panel_reply", number=news[-1].number, name=news[-1].persona))
        return "\n\n".join([*parts, task or self._say.prompt("panel_round")])

    def _unsourced(self, persona: str, text: str) -> list[str]:
        own = (passage.text for passage in self._shelves[persona].seen)
        return unsourced(text, [self._brief.prompt, self._ruled, *own], self._today)

    def _vote(self, closing: Message) -> Vote:
        """The vote in a persona's closing message. If it holds none, the persona is asked once more."""
        name, vote = closing.persona, vote_in(closing.persona, closing.text)
        with suppress(ModelError):
            vote = vote or vote_in(name, self._speakers[name].say(self._say.prompt("panel_vote"))[0])
        vote = vote or Vote(persona=name, vote=None)
        return vote.model_copy(update={"unsourced": self._unsourced(name, vote.reason)})
