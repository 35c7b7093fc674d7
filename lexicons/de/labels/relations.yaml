about: TIGER's labels, as in DIRNDL and spaCy's German models, as Universal Dependencies relations.
groups:
  nsubj:
    - sb, sp
  csubj:
    - sb verb, sb aux
  obj:
    - oa, oa2, og
  iobj:
    - da
  expl:
    - ep, ph
  det:
    - nk det
  amod:
    - nk adj, nk verb, adc
  nummod:
    - nk num, nmc
  flat:
    - nk propn, nk x, uc
  appos:
    - app, nk noun
  compound:
    - pnc
  compound:prt:
    - svp
  nmod:
    - ag, pg, mnr, nk, op * noun, mo noun noun, mo propn noun, cc * noun
  obl:
    - mo noun, mo propn, mo pron, mo num, op, sbp, cvc, ams, cc
  advmod:
    - mo, ng, avc, nk adv, mnr adv, op adv, ju
  advcl:
    - mo verb, mo aux, cc verb
  ccomp:
    - oc, rs, dh
  acl:
    - oc * noun, re
  acl:relcl:
    - rc
  xcomp:
    - pd
  case:
    - ac, cm
  mark:
    - cp, pm
  cc:
    - cd cconj
  conj:
    - cj, cd
  parataxis:
    - par
  vocative:
    - vo
  discourse:
    - dm
  punct:
    - "-- punct"
  dep:
    - "--"
