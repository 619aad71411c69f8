"""Signing up, in and out. An account is added to a guest, who so keeps every game."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from begum.features.accounts import queries
from begum.features.accounts.account_events import AccountEvents
from begum.features.accounts.passwords import Passwords, hash_recovery_code, new_recovery_code
from begum.features.accounts.queries import Account
from begum.infra.database import StoreError
from begum.people import personal_data, standing
from begum.people import queries as people
from begum.people.queries import Person
from begum.people.service import hash_token, new_token
from begum.people.standing import Standing, banned
from begum.people.text import account_name, clean_name, name_key
from begum.play.services import Services
from begum.table import Refusal


class Entry(NamedTuple):
    """A new session, and the new recovery code if the old one has stopped working."""

    person: str
    token: str
    recovery_code: str | None = None


class Accounts:
    def __init__(self, services: Services) -> None:
        self.passwords = Passwords()
        services.on_close.callback(self.passwords.close)
        # Each is given a guest, and the account that the guest's device has just signed in to.
        self.guest_observers: list[Callable[[str, str], Awaitable[object]]] = []
        self._services = services
        self._database = services.database
        self._events = AccountEvents(services)
        self._limiter = services.limiter
        self._clock = services.clock

    async def has_account(self, person: str) -> bool:
        return await self._database.read(queries.of, person) is not None

    async def standing_of(self, person: str) -> Standing:
        return await self._database.read(standing.of, person)

    async def catch_up(self) -> None:
        """Acts on the account events that are stored by now."""
        await self._events.read()

    async def rename(self, person: Person, typed: str | None) -> str | None:
        """An account's name is also the one that it signs in with."""
        name = account_name(typed) if await self.has_account(person.id) else clean_name(typed)
        if name != person.name:
            self._limiter.spend("arrangements_per_person", person.id)
            try:
                await self._database.write(queries.choose_name, person.id, name, self._clock())
            except IntegrityError:
                raise name_taken() from None
            await self._services.seats.note_new_profile(person.id)
        return name

    async def set_portrait(self, person: Person, portrait: str | None) -> None:
        if portrait != person.portrait:
            self._limiter.spend("arrangements_per_person", person.id)
            await self._database.write(people.set_portrait, person.id, portrait)
            await self._services.seats.note_new_profile(person.id)

    async def download(self, person: str) -> AsyncIterator[bytes]:
        await self._limiter.spend_everywhere("downloads_per_person", person)
        await self._services.jobs.caught_up()
        return personal_data.export(self._database, self._services.personal_data, person)

    async def sign_up(self, person: Person, typed_name: str, password: str, address: str) -> str:
        """Returns the recovery code, which is never shown again."""
        if await self.has_account(person.id):
            raise _has_account()
        name, code = account_name(typed_name), new_recovery_code()
        await self._limiter.spend_everywhere("passwords_per_address", address)
        hashes = (await self.passwords.hash(password), hash_recovery_code(code))
        account = Account(person.id, name_key(name), *hashes, self._clock())
        try:
            await self._database.write(queries.add, account, name)
        except IntegrityError:
            mine = await self.has_account(person.id)
            raise (_has_account() if mine else name_taken()) from None
        await self._services.seats.note_new_profile(person.id)
        return code

    async def sign_in(self, name: str, password: str, address: str) -> Entry:
        account = await self._checked(await self._named(name, address), password)
        await self._refuse_if_banned(account)
        token = new_token()
        if not await self._database.write(
            queries.sign_in, account, hash_token(token), self._clock()
        ):
            raise _wrong_password()
        return Entry(account.person_id, token)

    async def recover(self, name: str, code: str, new_password: str, address: str) -> Entry:
        # A code cannot be guessed, so guesses at the password must not lock its owner out.
        await self._limiter.spend_everywhere("passwords_per_address", address)
        account = await self._database.read(queries.known_as, name_key(account_name(name)))
        if not account or not secrets.compare_digest(
            account.recovery_hash, hash_recovery_code(code)
        ):
            raise Refusal("wrong_code", "That name and recovery code do not go together.")
        await self._refuse_if_banned(account)
        return await self._change_secrets(account, new_password)

    async def note_replaced(self, before: Person | None, entry: Entry) -> None:
        """A device has a new session. If it was a guest's, nobody can be that guest again."""
        try:
            if before and not await self.has_account(before.id):
                for observer in self.guest_observers:
                    await observer(before.id, entry.person)
        except StoreError:
            if not entry.recovery_code:  # a new code must reach its owner: the old one is spent
                raise

    async def change_password(self, person: str, old: str, new: str, address: str) -> Entry:
        account = await self._checked(await self._own(person, address), old)
        return await self._change_secrets(account, new)

    async def sign_out(self, person: str, token: str | None) -> None:
        """Ends the session of this token, or with none, every session."""
        if not await self.has_account(person):
            raise Refusal("not_allowed", "A guest could not sign in again. Make an account first.")
        await self._database.write(queries.sign_out, person, token and hash_token(token))
        await self._events.read()

    async def delete(self, person: str, password: str, address: str) -> None:
        """A guest has no password, and needs none."""
        if account := await self._own(person, address):
            await self._checked(account, password)
        await self._database.write(queries.erase, self._services.personal_data, person)
        await self._events.read()

    async def _named(self, name: str, address: str) -> Account | None:
        key = name_key(account_name(name))
        await self._count_guess(key, address)
        return await self._database.read(queries.known_as, key)

    async def _own(self, person: str, address: str) -> Account | None:
        if account := await self._database.read(queries.of, person):
            await self._count_guess(account.name_key, address)
        return account

    async def _count_guess(self, key: str, address: str) -> None:
        # In this order, so that one address cannot use up a name's guesses and lock it.
        await self._limiter.spend_everywhere("passwords_per_address", address)
        await self._limiter.spend_everywhere("guesses_per_name_and_address", f"{address} {key}")
        await self._limiter.spend_everywhere("guesses_per_name", key)

    async def _checked(self, account: Account | None, password: str) -> Account:
        if not account or not await self.passwords.matches(account.password_hash, password):
            raise _wrong_password()
        return account

    async def _refuse_if_banned(self, account: Account) -> None:
        person = await self._database.read(people.by_id, account.person_id)
        if person and person.is_banned:
            raise banned(person.banned_until)

    async def _change_secrets(self, account: Account, password: str) -> Entry:
        code, token = new_recovery_code(), new_token()
        hashes = (await self.passwords.hash(password), hash_recovery_code(code))
        if not await self._database.write(
            queries.change_secrets, account, hashes, hash_token(token), self._clock()
        ):
            raise _wrong_password()
        await self._events.read()
        return Entry(account.person_id, token, code)


def _wrong_password() -> Refusal:
    return Refusal("wrong_password", "That name and password do not go together.")


def _has_account() -> Refusal:
    return Refusal("not_allowed", "You already have an account.")


def name_taken() -> Refusal:
    return Refusal("name_taken", "Another account has this name.")
