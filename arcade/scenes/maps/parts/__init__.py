"""The parts that the map screens are made of."""
