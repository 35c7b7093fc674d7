about: The rules in library/network-rules.yaml, with the small network.
language: en
extends: network-rules
