"""The features of the site. Each may use those before it."""

from begum.features import (
    accounts,
    chat,
    daily,
    device_games,
    handover,
    hints,
    history,
    lobby,
    matchmaking,
    moderation,
    privacy,
    puzzles,
    ratings,
    replays,
    reviews,
    tournaments,
)
from begum.play.services import CORE_PERSONAL_DATA

FEATURES = (
    accounts.FEATURE,
    handover.FEATURE,
    ratings.FEATURE,
    history.FEATURE,
    device_games.FEATURE,
    chat.FEATURE,
    replays.FEATURE,
    hints.FEATURE,
    reviews.FEATURE,
    puzzles.FEATURE,
    daily.FEATURE,
    matchmaking.FEATURE,
    moderation.FEATURE,
    tournaments.FEATURE,
    lobby.FEATURE,
    privacy.FEATURE,
)

PERSONAL_DATA = (*CORE_PERSONAL_DATA, *(feature.personal_data for feature in FEATURES))
