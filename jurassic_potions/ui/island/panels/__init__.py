"""The panels round the island: the top bar's counters, the party, and its bottles."""
