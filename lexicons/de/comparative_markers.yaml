about: Modifiers that compare with something mentioned before, as in "other people" (Hou et al. 2018, g4).
source: Written for rulebridge (MIT).
words:
  - ander, andere, anderer, anderes, anderen, anderem, weiter, weitere, weiterer, weiteres, weiteren, weiterem, solch
  - solche, solcher, solches, solchen, solchem, ähnlich, ähnliche, ähnlicher, ähnliches, ähnlichen, ähnlichem
  - zusätzlich, zusätzliche, zusätzlicher, zusätzliches, zusätzlichen, zusätzlichem, vergleichbar, vergleichbare
  - vergleichbarer, vergleichbares, vergleichbaren, vergleichbarem, gleich, gleiche, gleicher, gleiches, gleichen
  - gleichem, selbe, selber, selbes, selben, selbem, derartig, derartige, derartiger, derartiges, derartigen
  - derartigem, sonstig, sonstige, sonstiger, sonstiges, sonstigen, sonstigem, übrig, übrige, übriger, übriges
  - übrigen, übrigem, restlich, restliche, restlicher, restliches, restlichen, restlichem, unterschiedlich
  - unterschiedliche, unterschiedlicher, unterschiedliches, unterschiedlichen, unterschiedlichem, alternativ
  - alternative, alternativer, alternatives, alternativen, alternativem, entsprechend, entsprechende, entsprechender
  - entsprechendes, entsprechenden, entsprechendem, identisch, identische, identischer, identisches, identischen
  - identischem, gegenteilig, gegenteilige, gegenteiliger, gegenteiliges, gegenteiligen, gegenteiligem, anderweitig
  - anderweitige, anderweitiger, anderweitiges, anderweitigen, anderweitigem
  - derselbe, dieselbe, dasselbe, denselben, demselben, desselben, dieselben, derselben, mehr, weniger
