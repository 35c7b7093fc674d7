about: >
  The rules in library/network-rules.yaml under DIRNDL's conventions, for comparison with the papers: the large network
  was adapted to that corpus. It needs the extra 'neural'.
language: de
extends: network-rules
models: {network: network-dirndl}
anaphor:
  - determiner is not indefinite
  - not is_comparative
