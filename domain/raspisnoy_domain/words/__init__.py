"""This package's sentences: a folder for each language."""

from .phrasebook import Phrasebook

phrase = Phrasebook(__name__)
