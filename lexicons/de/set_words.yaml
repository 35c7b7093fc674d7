about: Words that pick members out of a set mentioned before.
source: Written for rulebridge (MIT).
words:
  - einer, eine, eines, eins, einem, einen, keiner, keine, keines, keins, keinem, keinen, jeder, jede, jedes, jedem
  - jeden
  - einige, einiger, einiges, einigen, einigem, manch, manche, mancher, manches, manchen, manchem, viel, viele
  - vieler, vieles, vielen, vielem, wenig, wenige, weniger, weniges, wenigen, wenigem, mehrere, mehrerer, mehreres
  - mehreren, mehrerem, etliche, etlicher, etliches, etlichen, etlichem, beide, beider, beides, beiden, beidem, alle
  - aller, alles, allen, allem, meist, meiste, meister, meistes, meisten, meistem, ander, andere, anderer, anderes
  - anderen, anderem, übrig, übrige, übriger, übriges, übrigen, übrigem, weiter, weitere, weiterer, weiteres
  - weiteren, weiterem, restlich, restliche, restlicher, restliches, restlichen, restlichem, erstere, ersterer
  - ersteres, ersteren, ersterem, letztere, letzterer, letzteres, letzteren, letzterem
  - Rest, Mehrheit, Minderheit, Mehrzahl, Großteil, Hälfte, Drittel, Viertel, Fünftel, Handvoll, Dutzend, Dutzende
  - Dutzenden, Hunderte, Hunderten, Tausende, Tausenden, Zehntausende, Hunderttausende
except:
  - Armenviertel, Arrest, Elendsviertel, Hausarrest, Regierungsviertel, Stadtviertel, Wohnviertel
