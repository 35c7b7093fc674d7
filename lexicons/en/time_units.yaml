about: Units and parts of the calendar and the day.
source: Written for rulebridge (MIT).
words:
  - second, minute, hour, day, week, fortnight, month, year, decade, century, millennium, semester, season, weekend
  - weekday
  - morning, noon, midday, afternoon, evening, night, midnight, dawn, dusk, daybreak, sunrise, sunset, eve, spring
  - summer, autumn, winter
