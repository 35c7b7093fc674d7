# yaml-language-server: $schema=../schema.json
rule: starter
about: A part of a building points back to the building.

anaphor:                          # every line must hold; `rulebridge features` lists what you can test
  - head in building_parts        # lexicons/{code}/building_parts.yaml
  - determiner is definite        # lexicons/{code}/determiners.yaml

antecedent:
  where:
    - sentence_distance <= 2
    - head in buildings
  prefer:
    - closest

# Translate this example and remove the # signs. `rulebridge check` then runs it.
# examples:
#   {code}:
#     - text: We bought a house. The roof leaks.
#       anaphor: The roof
#       antecedent: a house
