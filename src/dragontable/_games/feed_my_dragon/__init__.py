"""Feed my Dragon!: flipping, shouting and slamming, for 2 to 8."""
