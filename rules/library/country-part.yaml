rule: country-part
about: A part of a country points back to the country that opens the text, else to the closest one.
source: Pagel 2018, rule 9
anaphor:
  - head in country_parts
  - not is_modified
  - determiner is not demonstrative
antecedent:
  where:
    - is_country
    - word_count <= 2
  prefer:
    - chosen_before
    - is_first_in_document
    - closest
relation: part
examples:
  en:
    - text: Snow fell in Austria. The border was closed.
      anaphor: The border
      antecedent: Austria
    - text: Snow fell in Austria. The Swiss border was closed.
      ignores: The Swiss border
  de:
    - text: In Österreich fiel Schnee. Die Grenze wurde geschlossen.
      anaphor: Die Grenze
      antecedent: Österreich
