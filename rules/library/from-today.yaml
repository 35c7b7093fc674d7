rule: from-today
about: A time such as "last week" or "tomorrow" is counted from "today", from the text's date, or from the same unit.
anaphor:
  - type is time
  - first_word in deictic_times
antecedent:
  where:
    - type is time
    - any of:
        - same_head
        - head in deictic_times
        - sentence_number <= 3
  prefer:
    - highest chain_length
    - closest
relation: time
examples:
  en:
    - text: The shop is closed this week. It will open again next week.
      anaphor: next week
      antecedent: this week
  de:
    - text: Der Laden bleibt diese Woche zu. Er öffnet nächste Woche wieder.
      anaphor: nächste Woche
      antecedent: diese Woche
