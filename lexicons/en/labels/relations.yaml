about: spaCy's English labels as Universal Dependencies relations. A label that is not listed keeps its name.
groups:
  nsubj:pass:
    - nsubjpass
  csubj:pass:
    - csubjpass
  aux:pass:
    - auxpass
  obj:
    - dobj, pobj
  iobj:
    - dative
  obl:
    - prep, npadvmod, pcomp
  obl:agent:
    - agent
  mark:
    - aux part
  nmod:
    - prep * noun, prep * propn, prep * pron, prep * num, prep * det, prep * sym
    - npadvmod * noun, npadvmod * propn
  nmod:poss:
    - poss
  advcl:
    - prep verb, pcomp verb
  acl:
    - prep verb noun, prep verb propn
  acl:relcl:
    - relcl
  advmod:
    - neg, quantmod, prep adp
  xcomp:
    - acomp, oprd, attr
  compound:
    - nmod
  compound:prt:
    - prt
  det:predet:
    - predet
  cc:preconj:
    - preconj
  discourse:
    - intj
  dep:
    - meta
