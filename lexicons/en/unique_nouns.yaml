about: Nouns whose referent everybody knows without an antecedent, as in "the sun" (Hou et al. 2018, f17).
source: Written for rulebridge (MIT).
words:
  - sun, moon, earth, world, globe, planet, universe, cosmos, sky, horizon, equator, solar system, milky way
  - north pole, south pole, ocean, sea, air, wind, weather, climate, environment, ozone layer
  - internet, web, media, press, public, stock market
  - pope, devil, god, heaven, hell, bible, koran, quran
  - past, present, future, middle ages, renaissance, cold war, holocaust
