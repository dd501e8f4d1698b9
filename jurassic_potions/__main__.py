"""`python -m jurassic_potions`."""

from jurassic_potions.cli import main

if __name__ == "__main__":
    main()
