"""The two models of Hou, Markert and Strube 2018: `cascade` finds the anaphors, and `joint` their antecedents."""
