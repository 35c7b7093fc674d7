about: The rules in library/network-rules.yaml, with the large network, which needs the extra 'neural'.
language: de
extends: network-rules
models: {network: network-large}
