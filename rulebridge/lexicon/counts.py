class Counts:
    FILE = "counts.npz"
