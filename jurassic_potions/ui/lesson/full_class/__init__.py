"""What a full class adds to the lesson's screen."""
