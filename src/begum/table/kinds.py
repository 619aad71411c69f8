"""The kinds of table, and what each allows. Nothing else reads a table's flags to decide that."""

from enum import StrEnum
from typing import NamedTuple

from begum.table.state import Day, Phase, Round, Table


class Kind(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"
    PUBLIC = "public"
    RATED = "rated"
    PRACTICE = "practice"
    DEVICE = "device"
    DAILY = "daily"
    TOURNAMENT = "tournament"


class Policy(NamedTuple):
    # Someone arranges it, and people may join it. Otherwise the seats are given when it opens.
    is_hosted: bool = True
    # It has a timer, blocks keep people out, chat is set phrases, and the start fixes its terms.
    among_strangers: bool = False
    # The person may take a move back.
    is_private_game: bool = False
    # It goes into its players' past games.
    is_counted: bool = True
    # It moves ratings. So it has no hints, quitters come last, and it ends when all have left.
    is_rated: bool = False
    # Otherwise it is only the record of a game: it takes no command, and nobody comes back to it.
    is_played_here: bool = True
    # Others play the same deals, so there are no hints, watchers, rematch or seat links.
    is_duplicate: bool = False
    # A bot may play for someone. Otherwise the game waits, however long.
    is_covered: bool = True
    # Others wait for its result, so bots finish it when everyone has gone.
    plays_on: bool = False


_POLICIES = {
    Kind.SOLO: Policy(is_private_game=True),
    Kind.FRIENDS: Policy(),
    Kind.PUBLIC: Policy(among_strangers=True),
    Kind.RATED: Policy(is_hosted=False, among_strangers=True, is_rated=True),
    Kind.PRACTICE: Policy(is_private_game=True, is_counted=False),
    Kind.DEVICE: Policy(is_hosted=False, is_played_here=False),
    Kind.DAILY: Policy(is_hosted=False, is_duplicate=True, is_covered=False),
    Kind.TOURNAMENT: Policy(
        is_hosted=False, among_strangers=True, is_duplicate=True, plays_on=True
    ),
}


def kind_of(table: Table) -> Kind:
    if table.duplicate:
        return Kind.DAILY if isinstance(table.belongs_to, Day) else Kind.TOURNAMENT
    if table.rated:
        return Kind.RATED
    if table.practice:
        return Kind.PRACTICE
    if table.device:
        return Kind.DEVICE
    if table.settings.public:
        return Kind.PUBLIC
    return Kind.SOLO if _is_alone(table) else Kind.FRIENDS


def policy(table: Table) -> Policy:
    return _POLICIES[kind_of(table)]


def _is_alone(table: Table) -> bool:
    return len(table.seniority) == 1 and not any(seat.next_person for seat in table.seats)


def waits(table: Table) -> bool:
    """Whether no bot covers for someone who is away until another player asks for that."""
    return table.settings.wait and not policy(table).among_strangers


def may_join(table: Table) -> bool:
    return table.phase is Phase.WAITING and policy(table).is_hosted


def takes_latecomers(table: Table) -> bool:
    return table.is_under_way and policy(table).is_hosted and not table.assisted


def admits_anyone(table: Table) -> bool:
    """Whether a latecomer needs nobody's leave."""
    return table.settings.drop_in and kind_of(table) is Kind.PUBLIC


def opens_after_round(table: Table) -> bool:
    """Whether anyone may see it, and study its hands, once nobody is still to play them."""
    return isinstance(table.belongs_to, Round)


def may_watch(table: Table) -> bool:
    if policy(table).is_duplicate:
        return False
    return (policy(table).among_strangers or table.settings.watchers) and not table.assisted


def may_be_opened(table: Table) -> bool:
    """To strangers or watchers. Not once a move was taken back, which shows a player cards."""
    return not table.assisted


def may_hint(table: Table) -> bool:
    allows = policy(table)
    is_wanted = table.settings.hints or _is_alone(table)
    return allows.is_played_here and not (allows.is_rated or allows.is_duplicate) and is_wanted


def may_take_back(table: Table) -> bool:
    return policy(table).is_private_game and not (table.practice and table.practice.lesson)


def may_give_up(table: Table) -> bool:
    """Ending a game is up to its player only where it is nobody else's."""
    return table.is_under_way and policy(table).is_hosted and _is_alone(table)


def is_resting(table: Table) -> bool:
    """With nobody at it, a game goes on only while someone looks on."""
    return table.is_deserted and not (policy(table).is_rated or policy(table).plays_on)
