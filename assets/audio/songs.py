"""The music: sixteen bars each, on the white keys, so that the effects are in tune with all of it."""

from .instruments import BELL, BRASS, FLUTE, MARIMBA, PLUCK, REED, STEEL_DRUM
from .sequencer import Song

SONGS = {
    "title": Song(
        tempo=108,
        lead=FLUTE,
        backing=MARIMBA,
        chords="C G Am F C G F G F G Em Am Dm G C G",
        melody="""
            G4 - C5 D5 E5 - G5 - | D5 - - B4 G4 - . . | A4 - C5 D5 E5 - A5 - | G5 - F5 E5 F5 - . . |
            G4 - C5 D5 E5 - G5 - | B5 - A5 G5 D5 - . . | C5 - F5 - A5 - G5 F5 | D5 - - - . . G5 G5 |
            A5 - - G5 F5 - A5 - | B5 - - A5 G5 - D5 - | G5 - - E5 B4 - E5 G5 | A5 - - - E5 - . . |
            F5 - E5 D5 A5 - F5 - | G5 - D5 - B4 - D5 - | C5 - - - - - . . | . . D5 C5 B4 - A4 -
        """,
        bass="0 - - 2 3 - 2 -",
        arpeggio="0 2 3 2 4 2 3 2",
        drums="k h s h k kh s h",
        fill="k h s h k s t t",
    ),
    "meadow": Song(
        tempo=116,
        lead=MARIMBA,
        backing=PLUCK,
        chords="C Am F G C Am Dm G F C Dm Am F C G G",
        melody="""
            E5 G5 . E5 C5 - D5 E5 | C5 - A4 - . . A4 B4 | C5 F5 . C5 A4 - C5 F5 | D5 - - - G4 - . . |
            E5 G5 . E5 C6 - B5 G5 | A5 - E5 - . . E5 G5 | F5 A5 . F5 D5 - E5 F5 | G5 - - - . . . . |
            A5 - - C6 A5 - F5 - | G5 - - E5 C5 - . . | F5 - - A5 F5 - D5 - | E5 - - C5 A4 - . . |
            A4 C5 F5 A5 C6 - A5 - | G5 - E5 G5 C5 - E5 - | D5 - G5 - B4 - D5 - | G4 - - - . . C5 D5
        """,
        bass="0 - . . 2 - . 2",
        arpeggio=". . 1 2 . . 3 2",
        drums="k . sh h k . sh h",
        fill="k . sh h k t t s",
        swing=0.2,
    ),
    "beach": Song(
        tempo=112,
        lead=STEEL_DRUM,
        backing=MARIMBA,
        chords="C F G C C F G C F G Em Am F C Dm G",
        melody="""
            G5 - - E5 - - C5 E5 | F5 - - A5 - - F5 . | D5 - - G5 - F5 D5 B4 | C5 - E5 - G4 - . . |
            G5 - - E5 - - G5 C6 | A5 - - F5 - - C5 . | B4 D5 . G5 - F5 E5 D5 | C5 - - - . . . . |
            A5 A5 . A5 - G5 F5 - | B5 B5 . B5 - A5 G5 - | G5 - - E5 - - B4 - | C5 - E5 A5 - - . . |
            A5 A5 . C6 - A5 F5 - | G5 - - E5 - - C5 - | D5 F5 . A5 - F5 D5 - | B4 - - D5 - - . .
        """,
        bass="0 - - 1 - - 2 -",
        arpeggio=". 2 . 3 . 2 4 3",
        drums="kh h h sh kh h sh h",
        fill="kh h t t kh t s t",
    ),
    "desert": Song(
        tempo=100,
        lead=REED,
        backing=PLUCK,
        chords="Em F Em Dm Em F Dm Em Am G F Em Am G F F",
        melody="""
            E5 - - F5 E5 - B4 - | C5 - A4 C5 F5 - - - | G5 - F5 E5 B4 - E5 - | D5 - - - . . . . |
            E5 - - F5 G5 - B5 - | A5 - G5 A5 F5 - - - | F5 E5 D5 - A4 - D5 F5 | E5 - - - - - . . |
            A5 - - B5 C6 B5 A5 - | G5 - - A5 B5 A5 G5 - | F5 - - G5 A5 G5 F5 - | E5 - - - B4 - . . |
            C5 - E5 - A5 - E5 - | D5 - B4 - G5 - D5 - | C5 - A4 - F5 - E5 F5 | A5 - G5 - F5 - - .
        """,
        bass="0 - - 0 2 - 0 -",
        arpeggio="0 . 2 3 . 2 1 2",
        drums="k t . t k h t h",
        fill="k t t t k t s t",
    ),
    "snow": Song(
        tempo=92,
        lead=BELL,
        backing=BELL,
        chords="F G Em Am F G C C Dm Am F C Dm Am G G",
        melody="""
            C6 - A5 - F5 - A5 - | B5 - - - D5 - G5 - | B5 - G5 - E5 - G5 - | A5 - - - - - . . |
            C6 - A5 - F5 - A5 C6 | D6 - - - B5 - G5 - | E6 - D6 - C6 - G5 - | C6 - - - - - . . |
            F5 - - E5 D5 - A5 - | E5 - - - C5 - - - | A5 - - G5 F5 - C6 - | G5 - - - E5 - - - |
            F5 - A5 - D6 - C6 - | C6 - B5 - A5 - E5 - | G5 - - - B5 - - - | D6 - - - - - . .
        """,
        bass="0 - - - - - 2 -",
        arpeggio="0 2 3 4 3 2 3 2",
        drums="k h h h . h h h",
        fill="k h h h t h h h",
    ),
    "cave": Song(
        tempo=88,
        lead=MARIMBA,
        backing=BELL,
        chords="Dm Dm G Dm F C Am Am Dm F G Dm F C Am Am",
        melody="""
            D5 - . A4 D5 - F5 - | E5 D5 - - . . . . | D5 - . G4 B4 - D5 - | A4 - - - . . . . |
            F5 - . C5 F5 - A5 - | G5 E5 - - . . C5 D5 | E5 - C5 - A4 - C5 - | E5 - - - . . . . |
            A5 - - - F5 - D5 - | C6 - - - A5 - F5 - | B5 - - A5 G5 - D5 - | F5 - D5 - . . . . |
            A5 - . F5 C5 - F5 - | E5 - . C5 G4 - C5 - | A4 - C5 - E5 - C5 - | A4 - - - . . . .
        """,
        bass="0 - - - . 0 2 -",
        arpeggio=". . 3 - . 4 - 2",
        drums="k . . h t . . h",
        fill="k . . h t . t t",
        swing=0.12,
    ),
    "castle": Song(
        tempo=112,
        lead=BRASS,
        backing=PLUCK,
        chords="Am Am G Am F C Dm Em F G C Am Dm Am Em Em",
        melody="""
            A4 - - A4 E5 - - - | C5 D5 E5 C5 A4 - . . | G4 - - G4 D5 - B4 - | A4 - - - E4 - . . |
            A4 - - A4 F5 - - - | E5 F5 G5 E5 C5 - . . | D5 - F5 - A5 - F5 - | E5 - - - - - . . |
            F5 - - F5 A5 - F5 - | G5 - - G5 D5 - G5 - | E5 - - F5 G5 - E5 - | A5 - - - E5 - . . |
            F5 - E5 D5 A4 - D5 - | E5 - D5 C5 A4 - C5 - | B4 - E5 - G5 - E5 - | B4 - - - G4 - . .
        """,
        bass="0 - 2 - 0 - 2 2",
        arpeggio="0 2 1 2 3 2 1 2",
        drums="k . s s k . s .",
        fill="k . s s k s s s",
    ),
    "calm": Song(
        tempo=76,
        lead=FLUTE,
        backing=MARIMBA,
        chords="C Em F C Am Em F G F G C Am Dm F G G",
        melody="""
            E5 - - - G5 - E5 - | B4 - - - - - . . | A4 - C5 - F5 - E5 - | E5 - - - - - . . |
            E5 - - - A5 - E5 - | G5 - - - - - . . | F5 - E5 - C5 - A4 - | D5 - - - - - . . |
            C5 - F5 - A5 - - - | G5 - - - D5 - - - | E5 - G5 - C6 - B5 - | A5 - - - - - . . |
            F5 - - - D5 - A4 - | C5 - - - F5 - E5 - | D5 - - - - - B4 - | G4 - - - . . . .
        """,
        bass="0 - - - 2 - - -",
        arpeggio="0 2 3 - 4 - 3 2",
        drums="k . h . . . h .",
        fill="k . h . . . h h",
    ),
    "tense": Song(
        tempo=144,
        lead=REED,
        backing=PLUCK,
        chords="Am Am F G Am Am F Em Dm Dm Am Am F G Em Em",
        melody="""
            A4 . A4 C5 . A4 E5 - | E5 D5 C5 D5 E5 - . . | F5 . F5 E5 . C5 A4 - | B4 - D5 - G4 - . . |
            A4 . A4 C5 . E5 A5 - | A5 G5 E5 G5 A5 - . . | C6 . A5 F5 . A5 C6 - | B5 - - - G5 - E5 - |
            D5 F5 A5 D5 F5 A5 F5 E5 | D5 - - - A5 - . . | C5 E5 A5 C5 E5 A5 E5 D5 | C5 - - - E5 - . . |
            F5 - - A5 - - C6 - | G5 - - B5 - - D6 - | B5 - G5 - E5 - G5 - | E5 . E5 . B4 . G4 .
        """,
        bass="0 0 3 0 0 3 0 2",
        arpeggio="3 2 0 3 2 0 3 2",
        drums="k h ks h k h ks h",
        fill="k h ks h s s t t",
    ),
}
