about: Nouns that mostly stand in fixed phrases and refer to nothing, as in "for example".
source: Written for rulebridge (MIT).
words:
  - example, instance, fact, sake, behalf, spite, lieu, addition, contrast, regard, accordance, meantime, meanwhile
  - contrary, vain, stead, dint, midst, verge, brink, wake, favor, favour, lot, bit, sort, kind
  - of course, in case, in order, in turn, in general, in particular, in short, in common, in charge, in place
  - take place, take part, take care, take advantage, make sense, pay attention, in front, on top, on average
  - on purpose, on time, in time, by chance, by the way, in a way, no way, no doubt, no matter, no wonder
  - at the moment, at the same time, all the time, on the other hand, on the one hand, at hand, on the whole
  - as a whole, as a rule, in a sense, in other words, in terms of, in light of, in effect, in practice, in theory
  - in principle, in question, in vain, at stake, in mind
