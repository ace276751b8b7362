"""Writes the frequency extracts beside this file. `npm run words` reads them and needs no Python.

Run it with wordfreq 3.1.1 installed: python scripts/words/frequency/extract.py
"""

import unicodedata
from importlib.metadata import version
from pathlib import Path

from wordfreq import get_frequency_list

TAGS = ["es", "fr", "de", "pt", "it", "nl"]
LOWEST_ZIPF = {"de": 1.3, "it": 1.3}
USUAL_LOWEST_ZIPF = 2
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij"})

HEADER = """\
# From the large "{tag}" list of wordfreq {version}, by Robyn Speer. CC BY-SA 4.0.
# Made by extract.py: the words that can have five letters, down to Zipf {lowest}.
# A line is a Zipf frequency (the base-10 logarithm of uses in a billion words) and its words.
"""


def can_have_five_letters(word, tag):
    if not all(unicodedata.name(character, "").startswith("LATIN") for character in word):
        return False
    length = len(word.translate(LIGATURES))
    # wordfreq writes ß as ss.
    shortest = length - word.count("ss") if tag == "de" else length
    return shortest <= 5 <= length


for tag in TAGS:
    lowest = LOWEST_ZIPF.get(tag, USUAL_LOWEST_ZIPF)
    text = HEADER.format(tag=tag, version=version("wordfreq"), lowest=lowest)
    # Each band of the list is a hundredth of a Zipf unit below the one before, from 9 down.
    bands = get_frequency_list(tag, "large")[: round((9 - lowest) * 100) + 1]
    for index, band in enumerate(bands):
        words = sorted(word for word in band if can_have_five_letters(word, tag))
        if words:
            text += f"{9 - index / 100:.2f} {' '.join(words)}\n"
    Path(__file__).with_name(f"{tag}.txt").write_text(text, encoding="utf-8", newline="\n")
