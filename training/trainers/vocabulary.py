"""Which words have a vector, and how characters are classed and folded before a word is looked up."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from wordfreq import get_frequency_dict, top_n_list
from wordfreq.chinese import SIMPLIFIED_MAP

from .data import development_turns

# The kinds of character, as packages/encoder/src/tokens.ts names them.
SPACE, LETTER, CAPITAL, DIGIT, UNSPACED, SIGN, APOSTROPHE, SILENT = range(8)

WORDS_BY_LANGUAGE = {
    **{"en": 20000, "zh": 14000, "ru": 11000, "ja": 9000, "ko": 7000},
    **dict.fromkeys(["es", "pt", "fr", "de"], 8000),
    **dict.fromkeys(["it", "uk"], 5000),
    **dict.fromkeys(["pl", "tr", "nl"], 3500),
    **dict.fromkeys(["vi", "id", "ar", "hi", "cs", "sv", "he", "fa"], 2000),
}
SIGNS = "\n.,:;!?\"'`*#-_/\\()[]{}<>=|@$%&+~→✓✅❌⚠"
# Only an emoji's second half is kept, which is enough to tell the common ones apart.
EMOJI = "👍👎🙏🎉😊😀😂😅😡😞🤔🚀"
LOOK_ALIKES = dict(zip("’‘“”「」«»、。—–…•؟", '\'\'"""""",.--.-?', strict=True))
UNSPACED_RANGES = [(0x0E00, 0x0E7F), (0x3040, 0x30FF), (0x3400, 0x9FFF), (0xAC00, 0xD7AF)]
RARE = 1e-7


@dataclass(frozen=True)
class Entry:
    folded: str
    spelling: str
    frequency: float


def fold_character(character: str) -> str:
    plain = LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    plain = (plain if len(plain) == 1 else character).translate(SIMPLIFIED_MAP).lower()[0]
    base = unicodedata.normalize("NFD", plain)[0]
    # People often leave accents out.
    if base.isascii() or plain == "ё":
        return base
    return plain if ord(plain) <= 0xFFFF else character


def kind_of(character: str, folded: str) -> int:
    category = unicodedata.category(folded)
    if folded == "'":
        return APOSTROPHE
    if folded in SIGNS or 0xDC00 <= ord(folded) <= 0xDFFF:
        return SIGN
    if 0x0300 <= ord(folded) <= 0x036F or category == "Cf":
        return SILENT
    if category[0] in "LM" and not 0xFE00 <= ord(folded) <= 0xFE0F:
        if any(low <= ord(folded) <= high for low, high in UNSPACED_RANGES):
            return UNSPACED
        return CAPITAL if character.isupper() else LETTER
    return DIGIT if category == "Nd" else SPACE


@cache
def characters() -> tuple[list[int], list[int]]:
    """The folded form and the kind of each UTF-16 code unit."""
    folded = [fold_character(chr(code)) for code in range(0x10000)]
    return [ord(each) for each in folded], [kind_of(chr(code), each) for code, each in enumerate(folded)]


def fold_word(word: str) -> str | None:
    folded, kinds = characters()
    codes = [ord(character) for character in word]
    if max(codes) > 0xFFFF:
        return None
    codes = [code for code in codes if kinds[code] not in (APOSTROPHE, SILENT)]
    found = {kinds[code] for code in codes}
    is_word = found == {UNSPACED} or (bool(found) and found <= {LETTER, CAPITAL})
    return "".join(chr(folded[code]) for code in codes) if is_word else None


def shared_words() -> dict[str, float]:
    """The words of the trade, with their frequency. One that a single project uses could identify it."""
    counts: Counter[str] = Counter()
    projects: defaultdict[str, set[str]] = defaultdict(set)
    for turn in development_turns():
        text = f"{turn.exchange['user']} {turn.exchange['assistant']}".lower()
        words = re.findall(r"\b[a-z]{2,16}(?:'[a-z]{1,2})?\b", text)
        counts.update(words)
        for word in set(words):
            projects[word].add(turn.project)
    total = counts.total()
    return {word: count / total for word, count in counts.items() if len(projects[word]) >= 2}


def entries() -> list[Entry]:
    spellings = shared_words()
    for language, size in WORDS_BY_LANGUAGE.items():
        frequencies = get_frequency_dict(language)
        for word in top_n_list(language, size):
            spellings[word] = max(spellings.get(word, 0), frequencies[word])
    chosen: dict[str, Entry] = {}
    for spelling, frequency in sorted(spellings.items(), key=lambda item: (-item[1], item[0])):
        if folded := fold_word(spelling):
            chosen.setdefault(folded, Entry(folded, spelling, frequency))
    # Text without spaces falls back on single characters.
    for entry in list(chosen.values()):
        if characters()[1][ord(entry.folded[0])] == UNSPACED:
            for character in entry.folded:
                chosen.setdefault(character, Entry(character, character, max(RARE, entry.frequency / 4)))
    signs = [Entry(sign, sign, 0.02) for sign in SIGNS]
    emoji = [Entry(chr(0xDC00 + (ord(each) & 0x3FF)), each, 1e-4) for each in EMOJI]
    numbers = [Entry(str(number), str(number), 1e-3 / (1 + number)) for number in range(201)]
    return [*signs, *emoji, *numbers, *chosen.values()]
