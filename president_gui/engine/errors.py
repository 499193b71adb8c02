"""The exceptions that carry a refusal."""

from president_gui.engine.refusals import Refusal


class Refused(ValueError):
    """Raised with a typed reason. `str` gives it in English, for programs and logs."""

    @property
    def reason(self) -> Refusal | None:
        """None if a caller raised this with words of its own."""
        first = self.args[0] if self.args else None
        return first if isinstance(first, Refusal) else None

    def __str__(self) -> str:
        # The engine's only way to words. It is late, so that the rules load and run without them.
        from president_gui.text.refusals import explain

        return super().__str__() if self.reason is None else explain(self.reason).english


class IllegalAction(Refused):
    """The rules refuse an action."""
