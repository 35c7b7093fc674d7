"""Trained models. A model adds features that rules can use, or finds the mentions and chains of a text, or both.

A trained model is a folder with a card (`card.py`). The card names its kind, and `registry.py` gives the kind's class.
Each kind has a folder here: `model.py` predicts, and `train.py` learns from the examples in a `TrainingJob` (`job.py`).
"""

from rulebridge.models.analysis import Analyser, analyse
from rulebridge.models.card import CARD
from rulebridge.models.model import Model, load_model

__all__ = ["CARD", "Analyser", "Model", "analyse", "load_model"]
