"""This package's sentences: a folder for each language."""

from ..phrases import Phrasebook

phrase = Phrasebook(__name__)
