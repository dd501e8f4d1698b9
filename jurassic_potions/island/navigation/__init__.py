"""Getting the party about: steps, routes, traffic and the previews of journeys."""
