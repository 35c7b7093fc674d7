about: How German compounds are put together, for finding their heads.
source: Written for rulebridge (MIT).
groups:
  linking_elements:   # Arbeit-s-amt
    - s, es, n, en, er, e, ns, ens
  dropped_endings:    # Schul(e)-hof, Wohn(en)-haus
    - e, en, n
  suffixes:           # never a head: Mann-schaft, Regie-rung
    - ung, schaft, heit, keit, tion, sion, tät, ling, lein, chen, tum, ismus, nis, ist, ent, ant, erin, rei, enz, anz
  prefixes:           # never a modifier: Auf-wand, Ein-wand
    - auf, aus, bei, ein, ent, emp, ver, vor, zer, miss, mit, nach, her, hin, weg, los, dar, durch, wider, unter, über
