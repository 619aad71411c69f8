"""Hearts as a PettingZoo environment, under any rule set. It needs the extra `env`."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from begum.env.game import HeartsEnv
from begum.rules import Rules

__all__ = ["env"]


def env(
    rules: Rules | Mapping[str, Any] | None = None,
    opponents: Mapping[int, str] | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An episode is one game. `opponents` names a bot's level for seats that are not agents."""
    if not isinstance(rules, Rules):
        rules = Rules.parse(dict(rules or {}))
    return OrderEnforcingWrapper(HeartsEnv(rules, dict(opponents or {}), render_mode))
