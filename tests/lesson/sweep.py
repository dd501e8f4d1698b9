"""What the balance runs share: their flags, and playing each seed in each style and difficulty."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from jurassic_potions.engine.world import Difficulty


def sweep(parser, styles, play_one):
    """Reads the command line, and yields each style and difficulty with its results by seed."""
    parser.add_argument("--styles", nargs="+", choices=styles, default=list(styles))
    parser.add_argument("--difficulties", nargs="+", type=Difficulty, default=list(Difficulty))
    parser.add_argument("--games", type=int, default=100, help="how many seeds to play")
    parser.add_argument("--seed", type=int, default=1, help="the first of them")
    parser.add_argument("--lag", type=float, default=0.6, help="seconds that each order takes")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    parser.add_argument("--tuning", default="", help="TOML to lay over the table [lesson]")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor(options.workers) as pool:
        for style in options.styles:
            for difficulty in options.difficulties:
                results = pool.map(partial(play_one, options, style, difficulty), seeds)
                yield style, difficulty, dict(zip(seeds, results, strict=True))
