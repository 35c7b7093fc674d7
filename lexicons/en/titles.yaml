about: Nouns with which a text takes up a person whom it has just named, as in "Merkel spoke. The chancellor smiled."
source: Written for rulebridge (MIT).
words:
  - chancellor, president, minister, premier, governor, senator, mayor, congressman, congresswoman, secretary, leader
  - king, queen, prince, princess, emperor, pope, bishop, ambassador, diplomat, politician, chairman, chairwoman
  - actor, actress, singer, musician, composer, painter, artist, poet, novelist, writer, philosopher, physicist
  - scientist, economist, historian, professor, billionaire, entrepreneur, striker, midfielder, champion
