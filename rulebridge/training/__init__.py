"""Training: a recipe and an annotated corpus go in, and a model's folder comes out.

`corpus` reads the corpus and splits it into folds. `examples` turns each fold into tables and label arrays, which are
all that a kind of model gets to see. `trainer` fits the models of a recipe, and `validation` scores them fold by fold.
"""
