rule: two-stage
about: The cascade finds the bridging anaphors, and the joint model chooses their antecedents together.
source: Hou et al. 2018, section 6
models: [cascade, joint]
anaphor:
  - cascade.is_bridging
antecedent:
  prefer:
    - highest joint.link
score: joint.link