about: Parts of a country or region, on the map or of the state.
source: Written for rulebridge by a language model, after reading the training corpora (MIT).
words:
  - border, frontier, borderland, coast, coastline, seaboard, shore, capital, interior, mainland, heartland
  - hinterland, countryside, outback, highland, highlands, lowland, lowlands, territory, airspace, territorial waters
  - north, south, east, west, northeast, northwest, southeast, southwest, north-east, north-west, south-east
  - south-west
  - province, region, district, county, canton, prefecture, municipality, oblast, governorate, enclave, exclave
  - government, parliament, population
except:
  - far east, human capital, middle east, social capital, venture capital, working capital
