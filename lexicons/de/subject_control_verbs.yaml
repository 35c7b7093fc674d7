about: Verbs whose subject, not their object, is the subject of their infinitive, as in "Anna versprach Ben zu kommen".
source: Written for rulebridge (MIT).
words:
  - versprechen, zusagen, zusichern, versichern, schwören, geloben, drohen, androhen, anbieten, garantieren, gestehen
