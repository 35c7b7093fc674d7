about: Plain names for a corpus's bridging subtypes. DIRNDL has none; a subtype that is not listed keeps its name.
groups: {}
