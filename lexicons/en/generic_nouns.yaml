about: >-
  Nouns that nearly always speak of a kind, not of particular things. An open stand-in for the list from ACE-2 (Hou et
  al. 2018, f16).
source: Written for rulebridge (MIT).
words:
  - people, mankind, humankind, humanity, human, everyone, everybody, anyone, anybody, nobody, everything, anything
  - nothing, society, civilization, nature, life, reality, existence
  - love, hate, happiness, sadness, fear, anger, hope, faith, luck, fun, beauty, wisdom, courage, patience, honesty
  - kindness, truth, justice, freedom, liberty, equality, peace, dignity, morality, common sense
  - democracy, capitalism, socialism, communism, racism, sexism, feminism, terrorism, globalization, poverty, wealth
  - hunger, violence, corruption, slavery, discrimination, pollution
  - science, technology, religion, philosophy, politics, economics, mathematics, math, physics, chemistry, biology
  - psychology, linguistics, medicine, art, music, literature, poetry, education, health, agriculture, tourism
  - journalism
  - money, cash, electricity, oxygen, gravity, alcohol, tobacco, sex, sleep, stuff
