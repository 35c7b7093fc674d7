about: >
  Written rules for English, with no trained model. A rule's score is the precision of the links that it wins in
  documents that the rules and lists were not made from, counting one more wrong link. docs/figures.md names them.
language: en
anaphor:
  - not is_given
  - role not in [predicate, apposition]
  - any of:
      - not is_name
      - type is time
precedence:
  - co-authors: {score: 0.80}           # "Smith ... et al."
  - stand-in: {score: 0.18}             # "some guests ... the others"
  - section-heading: {score: 0.23}      # "Marie Curie ... Career"
  - another-weekday: {score: 0.30}      # "on Monday ... on Friday"
  - relative-time: {score: 0.26}        # "on Monday ... the next day"
  - other-of-a-kind: {score: 0.35}      # "a train ... the next train"
  - other-of-a-type: {score: 0.20}      # "Paris ... other cities"
  - fixed-phrase                        # blocks "for example" and "the sun"
  - part-of-whole: {score: 0.52}        # "a house ... the roof"
  - scene: {score: 0.23}                # "a restaurant ... the waiter"
  - state-body: {score: 0.26}           # "Japan ... the government"
  - place-part: {score: 0.07}           # "Italy ... the north"
  - body-part: {score: 0.45}            # "Mara ... the knee"
  - from-today: {score: 0.21}           # "today ... last week"
  - month-of-year: {score: 0.18}        # "in 1914 ... in August"
  - some-of-them: {score: 0.11}         # "the students ... most"
  - member-of-plural: {score: 0.31}     # "the rooms ... two rooms"
  - compared-to-similar: {score: 0.05}  # "a cottage ... a larger house"
  - indefinite-part: {score: 0.23}      # "a car ... a wheel"
  - belongs-to-person: {score: 0.22}    # "she ... the husband"
  - usual-argument: {score: 0.12}       # "a ship ... the deck"
  - topic-at-hand: {score: 0.15}        # "a tent ... it ... the weight"
  - place-in-place: {score: 0.18}       # "Lisbon ... the harbour"
fallback: salient-entity
