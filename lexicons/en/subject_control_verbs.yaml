about: Verbs whose subject, not their object, is the subject of their infinitive, as in "Anna promised Ben to come".
source: Written for rulebridge (MIT).
words:
  - promise, swear, vow, pledge, threaten, offer, guarantee
