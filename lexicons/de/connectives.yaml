about: Words that open a condition, and words that expand on what was just said.
source: Written for rulebridge (MIT).
groups:
  condition:
    - wenn, falls, sofern, soweit, ob
  expansion:
    - und, oder, auch, außerdem, zudem, ferner, ebenso, ebenfalls, insbesondere, nämlich, stattdessen, überdies
    - beispielsweise, etwa, beispiel, zugleich
