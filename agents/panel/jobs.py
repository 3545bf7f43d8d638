"""Panels that go on after their request has been answered."""

from typing import TYPE_CHECKING

from agents.llm.settings import ModelSettings
from agents.panel.transcript import Transcript
from agents.tools.job_runner import JobRunner
from datamgr.store import Store
from engine.errors import UnavailableError

if TYPE_CHECKING:
    from agents.panel.discussion import Discussion

AT_ONCE = 4


class PanelJobs:
    """Runs a server's panels in the background, and stores their transcripts as they grow."""

    def __init__(self, store: Store, model: ModelSettings | None) -> None:
        self._store, self.model = store, model
        when_full = f"{AT_ONCE} panels are running already. Try again when one is done."
        self._runner = JobRunner("panels", AT_ONCE, AT_ONCE, when_full)

    def start(self, discussion: "Discussion") -> Transcript:
        """Starts the discussion in the background, and gives its empty transcript."""
        panels, first = self._store.panels, discussion.transcript.model_copy(deep=True)

        def keep(transcript: Transcript) -> None:
            self._runner.save(lambda: panels.update(transcript.id, transcript.model_dump()))
            if self._runner.is_closing and transcript.status == "running":
                raise UnavailableError("The service is stopping.")

        self._runner.start(
            lambda: panels.add(first.id, discussion.customer_id, first.model_dump()), lambda: discussion.run(keep)
        )
        return first

    def close(self) -> None:
        """Stops each panel after its next message, and keeps what was said."""
        self._runner.close()
