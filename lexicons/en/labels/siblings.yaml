about: >
  Labels whose relation depends on another dependent of the same head. A pattern is the label and then its sibling's.
  In "There is a crack", the crack is the subject.
groups:
  nsubj:
    - attr expl
