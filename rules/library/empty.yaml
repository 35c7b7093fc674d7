about: No rules at all. Start `rulebridge propose` from it to have a whole rule set proposed.
precedence: []
