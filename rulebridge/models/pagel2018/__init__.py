"""The kind `gbm`: the gradient boosting model of Pagel 2018."""
