"""This package's sentences: a folder for each language."""

from raspisnoy_domain.words.phrasebook import Phrasebook

phrase = Phrasebook(__name__)
