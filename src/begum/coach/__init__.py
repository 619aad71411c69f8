"""Hints and reviews: the expert's search, run from one seat's position and nothing else."""

from begum.coach.decisions import Decision, decisions
from begum.coach.grading import VERSION, review_decision
from begum.coach.hints import hint
from begum.coach.results import GameReview, HandReview, Hint, Reason, Verdict
from begum.coach.summary import review_hand, summarise_game, summarise_hand

__all__ = [
    "VERSION",
    "Decision",
    "GameReview",
    "HandReview",
    "Hint",
    "Reason",
    "Verdict",
    "decisions",
    "hint",
    "review_decision",
    "review_hand",
    "summarise_game",
    "summarise_hand",
]
