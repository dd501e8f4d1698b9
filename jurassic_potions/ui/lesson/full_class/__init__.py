"""The parts that a full class adds to the lesson's screen."""
