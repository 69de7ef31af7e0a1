other_alphabets:
  - letters: aeéiouøklmnprstv
    differs: é is a letter of its own
plurals:
  endings: ki>
elision:
  elided: l
  before: aeiouø
  bound: l
