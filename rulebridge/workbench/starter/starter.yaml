# yaml-language-server: $schema=../schema.json
#
# A rule to copy and change. Try it with:
#   rulebridge check starter
#   rulebridge run --rules mine --watch
rule: starter
about: A part of a vehicle points back to the vehicle.

parameters:
  window: {default: 2, try: [1, 2, 3]}    # `tune` searches the values under `try`

anaphor:                                  # every line must hold; `rulebridge features` lists the words
  - head in vehicle_parts                 # lexicons/en/vehicle_parts.yaml, or the one in lexicons/de
  - determiner is definite
  - not has_pp_modifier                   # "the wheels of the bus" names its own whole

antecedent:
  where:                                  # a bare feature now speaks of the candidate
    - sentence_distance <= $window
    - head in vehicles
  prefer:                                 # a later line breaks ties
    - closest

examples:                                 # `rulebridge check` runs these
  en:
    - text: We took a bus to the coast. The engine was very loud.
      anaphor: The engine
      antecedent: a bus
    - text: We took a bus to the coast. We heard the engine of a boat.
      ignores: the engine of a boat
  de:
    - text: Wir nahmen einen Bus. Der Motor war sehr laut.
      anaphor: Der Motor
      antecedent: einen Bus
