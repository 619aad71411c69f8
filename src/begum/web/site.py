"""What the host has said of this site: its name and addresses, and whom to write to."""

import hashlib
import re
from dataclasses import dataclass
from functools import cached_property

from begum.people.text import clean_text
from begum.table import Refusal
from begum.web.languages import Language

LONGEST_SITE_NAME = 30  # letters as a reader counts them
LONGEST_CONTACT = 200

_LINKS = (
    (re.compile(r"https?://[^\s/]\S*", re.IGNORECASE), "{}"),
    (re.compile(r"www\.\S+", re.IGNORECASE), "https://{}"),
    (re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+"), "mailto:{}"),
)


@dataclass(frozen=True)
class Site:
    public_url: str | None = None
    network_url: str | None = None  # on the home network, if the server listens there
    name: str | None = None
    contact: str | None = None
    has_proxy: bool = False
    abandoned_days: int | None = None  # after which an unfinished game is deleted

    def name_in(self, language: Language) -> str:
        return self.name or language.t("Begum")

    @property
    def contact_link(self) -> str | None:
        """None for a contact that is only words, such as a phone number."""
        contact = self.contact or ""
        return next(
            (link.format(contact) for form, link in _LINKS if form.fullmatch(contact)), None
        )

    @cached_property
    def edition(self) -> str:
        """Changes with the settings that show in the pages which a device keeps."""
        if not (self.name or self.contact):
            return ""
        return hashlib.sha256(ascii((self.name, bool(self.contact))).encode()).hexdigest()[:8]


def read_site_name(typed: str | None) -> str | None:
    return _one_line(typed, LONGEST_SITE_NAME, "--site-name")


def read_contact(typed: str | None) -> str | None:
    contact = _one_line(typed, LONGEST_CONTACT, "--contact")
    return contact and contact.removeprefix("mailto:")


def _one_line(typed: str | None, longest: int, option: str) -> str | None:
    try:
        return clean_text(typed or "", longest, "bad_name") or None
    except Refusal:
        raise ValueError(f"{option} is too long: the limit is {longest} letters.") from None
