about: >
  A rule for each kind of anaphor, and a network that finds the mentions and chains and ranks the candidates.
  No anaphor is of two kinds, so a rule that you leave out takes its links with it.
analyser: network
models: {network: network}
define:
  likely_anaphor:
    - network.is_likely
    - network.best_score >= 0.2     # weaker links add nothing to F1 on held-out data, and lower precision
  compares:
    - network.kind is comparison
  names_a_time:
    - network.kind is time
  names_a_member:
    - network.kind is member
  names_a_part:
    - network.kind is part
  names_a_role:
    - network.kind is associative
    - type is person
  is_likely_noun:                   # a noun says more than a pronoun, but a found chain may hold a wrong one
    - not is_pronoun
    - network.mention_link >= 0.02
precedence:
  - rule: comparison
    about: >
      Something is compared with what came before: "another house", "a cheaper one".
    models: [network]
    anaphor:
      - likely_anaphor
      - not is_given
      - compares
    antecedent:
      candidates: [mentions, enclosing]
      where: [sentence_distance <= 40]
      prefer: [highest network.link, is_likely_noun, highest network.mention_link]
    score: network.score
    relation: network.relation
  - rule: time
    about: >
      A time is counted from another, or lies in it: "the next day", "the morning".
    models: [network]
    anaphor:
      - likely_anaphor
      - not is_given
      - names_a_time
    antecedent:
      candidates: [mentions, enclosing]
      where: [sentence_distance <= 40]
      prefer: [highest network.link, is_likely_noun, highest network.mention_link]
    score: network.score
    relation: network.relation
  - rule: set-member
    about: >
      One or some of a group that was mentioned: "the eldest", "two of the rest".
    models: [network]
    anaphor:
      - likely_anaphor
      - not is_given
      - names_a_member
    antecedent:
      candidates: [mentions, enclosing]
      where: [sentence_distance <= 40]
      prefer: [highest network.link, is_likely_noun, highest network.mention_link]
    score: network.score
    relation: network.relation
  - rule: part
    about: >
      A part points to its whole: "the roof" to "a house".
    models: [network]
    anaphor:
      - likely_anaphor
      - not is_given
      - names_a_part
    antecedent:
      candidates: [mentions, enclosing]
      where: [sentence_distance <= 40]
      prefer: [highest network.link, is_likely_noun, highest network.mention_link]
      require:
        - any of: [not type is person, anaphor.head in body_parts]
    score: network.score
    relation: network.relation
  - rule: role
    about: >
      A person points to where they have their role: "the waiter" to "a restaurant".
    models: [network]
    anaphor:
      - likely_anaphor
      - not is_given
      - names_a_role
    antecedent:
      candidates: [mentions, enclosing]
      where: [sentence_distance <= 40]
      prefer: [highest network.link, is_likely_noun, highest network.mention_link]
    score: network.score
    relation: network.relation
  - rule: association
    about: >
      Any other anaphor that the network finds: "the price" after "a car".
    models: [network]
    anaphor:
      - likely_anaphor
      - not is_given
      - none of: [compares, names_a_time, names_a_member, names_a_part, names_a_role]
    antecedent:
      candidates: [mentions, enclosing]
      where: [sentence_distance <= 40]
      prefer: [highest network.link, is_likely_noun, highest network.mention_link]
    score: network.score
    relation: network.relation
fallback:
  rule: likeliest-antecedent
  models: [network]
  antecedent:
    candidates: [mentions, enclosing]
    where: [sentence_distance <= 40]
    prefer: [highest network.link, is_likely_noun, highest network.mention_link]
  score: network.link
  relation: network.relation
