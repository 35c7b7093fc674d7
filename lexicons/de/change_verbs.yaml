about: Verbs of rise and fall, whose number is a value on a scale (Hou et al. 2018, g5).
source: Written for rulebridge (MIT).
words:
  - steigen, ansteigen, steigern, erhöhen, anheben, klettern, wachsen, anwachsen, zunehmen, zulegen, springen
  - anschwellen, verdoppeln, verdreifachen, ausweiten, ausdehnen, verlängern, verbessern, verstärken, aufstocken
  - verteuern
  - fallen, sinken, absinken, senken, absenken, kürzen, verringern, vermindern, reduzieren, abnehmen, zurückgehen
  - nachgeben, schrumpfen, einbrechen, abrutschen, rutschen, verlangsamen, halbieren, verbilligen
