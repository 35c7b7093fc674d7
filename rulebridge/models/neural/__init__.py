"""The kind `neural`: `boosted`, with small networks on top of a frozen pretrained encoder.

It is here so that the models that users trained with release 0.2.0 still run. New ones cannot be trained.
"""
