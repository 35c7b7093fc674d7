about: What a person has; named alone, it is that of the person at hand.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - life, career, biography, childhood, youth, education, death, legacy, family, work, background, filmography
  - discography, bibliography, award, honor, honour, publication, marriage, retirement, reputation, voice, mind, heart
  - memory, name, age, home, job
