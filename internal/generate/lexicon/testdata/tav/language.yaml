# Tavish is invented.
code: tav
name: Tavish
native_name: Tavø
letters: aeiouøklmnprstv
written: øé
