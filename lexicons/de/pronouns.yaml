about: Personal, possessive and reflexive pronouns. A group's name lists what its pronouns can stand for.
source: Written for rulebridge (MIT).
groups:
  speaker: [ich, mich, mir, mein, meine, meiner, meinem, meinen, meines]
  speakers: [wir, uns, unser, unsere, unserer, unserem, unseren, unseres]
  hearer:
    - du, dich, dir, dein, deine, deiner, deinem, deinen, deines, euch, euer, eure, eurer, eurem, euren, eures
  masculine: [er, ihn]
  neuter: [es]
  plural: [ihnen]
  masculine neuter: [ihm, sein, seine, seiner, seinem, seinen, seines, dessen]
  feminine plural: [sie, ihr, ihre, ihrer, ihrem, ihren, ihres, deren]
  masculine feminine neuter plural: [sich]
