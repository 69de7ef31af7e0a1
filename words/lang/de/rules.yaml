# How German is played, model-labelled. The type Rules in internal/language explains each field.
keyboards:
  - letters: a-zäöüß
    differs: ß has its own key
  - letters: a-z
    differs: ä, ö and ü are written ae, oe and ue
plurals:
  endings: e> en> n> er> s> se> nen> en>um en>a
  vowels: ä>a ö>o ü>u
elision:
  clitic: s n ne nen
  bound: s
examples:
  chemische Elemente: [Gold, Silber, Eisen, Sauerstoff]
  Währungen: [Euro, Dollar, Pfund, Rubel]
  Hunderassen: [Pudel, Windhund, Bernhardiner, Schäferhund]
  Sprachen: [Englisch, Deutsch, Französisch, Spanisch]
  Namen und Titel: [Batman, Disney, Mario, Lego]
  Gegenstände: [Auto, Bett, Tür, Schlüssel]
  Menschen: [Baby, Bruder, Arzt, Freund]
  Orte: [Japan, Berlin, Insel, Wüste]
  US-Staaten: [Texas, Alaska, Kalifornien, Hawaii]
