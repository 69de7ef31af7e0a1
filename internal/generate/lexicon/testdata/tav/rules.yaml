keyboards:
  - letters: aeéiouøklmnprstv
    differs: é has its own key
plurals:
  endings: ki>
elision:
  elided: l
  before: aeiouø
  bound: l
