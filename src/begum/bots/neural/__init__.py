"""The three networks, for every rule set: the policy, the critic and the belief.

`policy.py` plays one position in plain Python and numpy, with nothing compiled. `rollout.py`,
`critic.py` and the search run on many states at once, through numba.
"""
