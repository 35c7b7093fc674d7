about: DIRNDL's morphology as universal features.
groups:
  Case=Nom: case=nom
  Case=Gen: case=gen
  Case=Dat: case=dat
  Case=Acc: case=acc
  Number=Sing: number=sg
  Number=Plur: number=pl
  Gender=Masc: gender=masc
  Gender=Fem: gender=fem
  Gender=Neut: gender=neut
  Degree=Pos: degree=pos
  Degree=Cmp: degree=comp
  Degree=Sup: degree=sup
  Person=1: person=1
  Person=2: person=2
  Person=3: person=3
  Tense=Pres: tense=pres
  Tense=Past: tense=past
  Mood=Ind: mood=ind
  Mood=Sub: mood=subj
