about: Aspects of a topic, as headings name them.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - history, geography, climate, economy, culture, demographics, etymology, background, overview, introduction, method
  - methodology, result, discussion, conclusion, reception, legacy, career, life, biography, education, death
  - ingredient, step, tip, warning, description, design, development, production, plot, cast, transport, architecture
  - origin, summary, abstract, preparation
