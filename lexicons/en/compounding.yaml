about: English compounds are split only at hyphens, so no linking elements are listed.
source: Written for rulebridge (MIT).
groups: {}
