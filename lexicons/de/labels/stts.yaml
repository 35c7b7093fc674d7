about: STTS tags as a universal part of speech and the features that the tag implies. Other tags are punctuation.
groups:
  NOUN:
    - nn, trunc
  PROPN:
    - ne
  ADJ:
    - adja, adjd
  ADV:
    - adv, proav, pav, pwav
  ADP:
    - appr
  ADP PronType=Art:
    - apprart
  ADP AdpType=Post:
    - appo, apzr, ptkvz, kokom
  DET PronType=Art:
    - art
  DET PronType=Dem:
    - pdat
  DET PronType=Ind:
    - piat, pidat
  DET Poss=Yes|PronType=Prs:
    - pposat
  DET PronType=Rel:
    - prelat, pwat
  PRON PronType=Prs:
    - pper, pposs
  PRON PronType=Prs|Reflex=Yes:
    - prf
  PRON PronType=Dem:
    - pds
  PRON PronType=Ind:
    - pis
  PRON PronType=Rel:
    - prels, pws
  NUM:
    - card
  VERB VerbForm=Fin:
    - vvfin, vvimp
  VERB VerbForm=Inf:
    - vvinf, vvizu
  VERB VerbForm=Part:
    - vvpp
  AUX VerbForm=Fin:
    - vafin, vaimp, vmfin
  AUX VerbForm=Inf:
    - vainf, vminf
  AUX VerbForm=Part:
    - vapp, vmpp
  CCONJ:
    - kon
  SCONJ:
    - kous, koui
  PART:
    - ptkneg, ptkzu, ptka, ptkant
  INTJ:
    - itj
  X:
    - fm, xy
