"""This package's sentences: a folder for each language."""

from raspisnoy_domain.phrases import Phrasebook

phrase = Phrasebook(__name__)
