"""Noun phrases that change with their place in a sentence."""

from dataclasses import dataclass, replace

from president_gui.text import language

CASES = ("subject", "object", "dative")


class Words(str):
    """A phrase in one case. The format `capital` suits it to the start of a sentence."""

    @property
    def subject(self) -> "Words":
        """Asking a case of what has none left to choose changes nothing."""
        return self

    object = dative = subject

    def __format__(self, spec: str) -> str:
        return self[:1].upper() + self[1:] if spec == "capital" else super().__format__(spec)


@dataclass(frozen=True, slots=True)
class Phrase:
    """Translated whole, once for each case, and each template picks one: `{cards.object}`.

    A language without cases translates only the subject. Phrases that fill its `fields` follow its
    case, unless its own template names another.
    """

    english: str
    fields: tuple[tuple[str, "str | int | Phrase"], ...] = ()
    usual: str = "subject"  # the case for a template that names none

    @property
    def subject(self) -> Words:
        return self._in("subject")

    @property
    def object(self) -> Words:
        return self._in("object")

    @property
    def dative(self) -> Words:
        return self._in("dative")

    def __str__(self) -> str:
        return str.__str__(self.subject)

    def __format__(self, spec: str) -> str:
        return format(self._in(self.usual), spec)

    def _in(self, case: str) -> Words:
        translations = language.current()
        template = translations.pgettext(case, self.english)
        if template == self.english:
            template = translations.pgettext("subject", self.english)
        values = {
            name: replace(part, usual=case) if isinstance(part, Phrase) else Words(part)
            for name, part in self.fields
        }
        return Words(template.format_map(values))
