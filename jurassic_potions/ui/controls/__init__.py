"""The keys on each system, and what they and the orders' buttons do."""
