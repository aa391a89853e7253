"""Which form a pane has open, and on what."""

from typing import Any

from sackson.workbench.state import WorkbenchState
from sackson.workbench.template_view import Handlers, TemplateView


class OpenForm:
    """It is remembered with the preferences, so after a restart the form is open again with its draft in it."""

    def __init__(self, bench_state: WorkbenchState, name: str) -> None:
        self._bench_state = bench_state
        self._preference = f"open-form/{name}"

    @property
    def subject(self) -> dict[str, Any]:
        """What the form was opened on. Empty while it is closed."""
        stored = self._bench_state.user.preferences.get(self._preference)
        return dict(stored) if isinstance(stored, dict) else {}

    def open(self, **subject: Any) -> None:
        self._bench_state.user.remember(**{self._preference: subject})

    def close(self) -> None:
        if self.subject:
            self.open()

    def cancel(self, draft: str) -> None:
        """Close the form and discard its draft. Undo brings both back."""
        subject = self.subject
        self.close()
        self._bench_state.drafts.discard(draft, "What you typed", then=lambda: self.open(**subject))


class Form(OpenForm):
    """A form that changes the workspace, in a view of its own. Of those with one `name`, one is open at a time."""

    def __init__(self, bench_state: WorkbenchState, name: str, template: str, handlers: Handlers) -> None:
        super().__init__(bench_state, name)
        self.widget = TemplateView(bench_state, template, {**handlers, "cancel": lambda _: self.cancel(self._draft())})

    def _draft(self) -> str:
        raise NotImplementedError

    def _begin(self, **subject: Any) -> None:
        self._bench_state.services.workspace.require_writable()
        self._bench_state.notices.clear()  # An earlier "Saved" would seem to be said of this form.
        self.open(**subject)
        self.widget.bring_into_view(focus="input, textarea")
